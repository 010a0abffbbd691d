name: express-habits-seasoned
game: express
rules: standard
games: 200000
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
  - name: discard 1 and 6
    play: greedy
    habits:
      - discard: [1, 6]
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: always discard 1 or 6
    play: greedy
    habits:
      - always_discard: [1, 6]
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: sums 5 to 9
    play: greedy
    habits:
      - prefer_sums: [5, 6, 7, 8, 9]
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: at most 7 rows
    play: greedy
    habits:
      - max_rows: 7
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: fewest rows
    play: greedy
    habits:
      - fewest_rows
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: prolong
    play: greedy
    habits:
      - prolong
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: clear penalties
    play: greedy
    habits:
      - clear_penalties
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: avoid full rows
    play: greedy
    habits:
      - avoid_full_rows
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: stop at 600
    play: greedy
    habits:
      - stop_at: 600
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: stop when 6 to 8 are full
    play: greedy
    habits:
      - stop_when_full: [6, 7, 8]
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: favour 7
    play: greedy
    habits:
      - prefer_sums: [7]
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: chase row 2
    play: greedy
    habits:
      - prefer_sums: [2]
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: take double 2 or 12
    play: greedy
    habits:
      - prefer: low == high && low in [2, 12]
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: take it early
    play: greedy
    habits:
      - prefer: low == high && low in [2, 12]
        when: throw <= 5
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
