name: seated-express
game: express
rules: standard
games: 10
seed: 1
strategies:
  - name: A
    play: greedy
    mistakes: 0.3
    habits:
      - prolong
  - name: sloppy
    play: greedy
    mistakes: 0.3
    habits:
      - fewest_rows
  - name: both
    play: greedy
    mistakes: 0.3
    habits:
      - fewest_rows
      - prolong
tournament: {seats: 2}
