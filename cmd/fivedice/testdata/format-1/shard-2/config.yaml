name: shards
game: yacht
rules: clubhouse
games: 400
seed: 1
start:
  open: [sixes, choice]
  upper: 45
  score: 45
  yacht_made: false
strategies:
  - name: random
    play: random
  - name: grasping
    play: random
    habits:
      - prefer: points
  - name: aiming
    play: target
    score: 90
    habits:
      - prefer: points
opponents:
  - name: greedy
    play: greedy
