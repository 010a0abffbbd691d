name: express-blog
game: express
rules: standard
games: 1000000
seed: 1
strategies:
  - name: expert
    play: expert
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
  - name: stop at 600
    play: seasoned
    habits:
      - stop_at: 600
  - name: blog
    play: greedy
    habits:
      - stop_at: 600
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: discard 1 and 6
    play: greedy
    habits:
      - discard: [1, 6]
  - name: greedy
    play: greedy
