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
    play: seasoned
    habits:
      - discard: [1, 6]
  - name: always discard 1 or 6
    play: seasoned
    habits:
      - always_discard: [1, 6]
  - name: sums 5 to 9
    play: seasoned
    habits:
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: at most 7 rows
    play: seasoned
    habits:
      - max_rows: 7
  - name: fewest rows
    play: seasoned
    habits:
      - fewest_rows
  - name: prolong
    play: seasoned
    habits:
      - prolong
  - name: clear penalties
    play: seasoned
    habits:
      - clear_penalties
  - name: avoid full rows
    play: seasoned
    habits:
      - avoid_full_rows
  - name: stop at 600
    play: seasoned
    habits:
      - stop_at: 600
  - name: stop when 6 to 8 are full
    play: seasoned
    habits:
      - stop_when_full: [6, 7, 8]
  - name: favour 7
    play: seasoned
    habits:
      - prefer_sums: [7]
  - name: chase row 2
    play: seasoned
    habits:
      - prefer_sums: [2]
  - name: take double 2 or 12
    play: seasoned
    habits:
      - prefer: low == high && low in [2, 12]
  - name: take it early
    play: seasoned
    habits:
      - prefer: low == high && low in [2, 12]
        when: throw <= 5
