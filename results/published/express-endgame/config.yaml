name: express-endgame
game: express
rules: standard
games: 1000000
seed: 1
start:
  rows: [0, 0, 0, 8, 9, 9, 8, 6, 0, 0, 0]
  fifth: {1: 7, 2: 6, 6: 5}
strategies:
  - name: optimal
    play: optimal
  - name: expert
    play: expert
  - name: stop at 600
    play: optimal
    habits:
      - stop_at: 600
tournament: {seats: 2}
