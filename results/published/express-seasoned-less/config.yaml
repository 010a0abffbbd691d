name: express-seasoned-less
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
  - name: without discard 1 and 6
    play: greedy
    habits:
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: without discard 1, 2, 5 and 6
    play: greedy
    habits:
      - discard: [1, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: without fewest rows
    play: greedy
    habits:
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: without prolong
    play: greedy
    habits:
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: without clear penalties
    play: greedy
    habits:
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: without avoid full rows
    play: greedy
    habits:
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: without sums 5 to 9
    play: greedy
    habits:
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
