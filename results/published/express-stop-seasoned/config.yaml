name: express-stop-seasoned
game: express
rules: standard
games: 500000
seed: 1
strategies:
  - name: seasoned
    play: greedy
    habits:
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: stop at $t
    play: seasoned
    habits:
      - stop_at: $t
    vary:
      t: {from: 200, to: 900, step: 50}
tune: {maximize: mean}
