name: checkpoint
game: yacht
rules: clubhouse
games: 300000
seed: 1
start:
  open: [sixes, choice, yacht]
  upper: 45
  score: 45
  yacht_made: false
strategies:
  - name: optimal
    play: optimal
  - name: 'random, prefer: points'
    play: random
    habits:
      - prefer: points
opponents:
  - name: greedy
    play: greedy
