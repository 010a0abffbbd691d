# Exact play against "stop at 600", late in a game.
game: express
games: 1000000
start:
  rows: [0, 0, 0, 8, 9, 9, 8, 6, 0, 0, 0]
  fifth: {1: 7, 2: 6, 6: 5}
strategies:
  - optimal
  - expert
  - name: stop at 600
    play: optimal
    habits:
      - stop_at: 600
tournament: {seats: 2}
