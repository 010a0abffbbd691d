name: yacht-tournament
game: yacht
rules: clubhouse
games: 100000
seed: 1
strategies:
  - name: optimal
    play: optimal
  - name: champion
    play: champion
  - name: target 200
    play: target
    score: 200
  - name: weighted
    play: weighted
  - name: greedy
    play: greedy
  - name: random
    play: random
tournament: {seats: 2}
