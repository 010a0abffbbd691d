name: express-habits-expert
game: express
rules: standard
games: 200000
seed: 1
strategies:
  - name: expert
    play: expert
  - name: discard 1 and 6
    play: expert
    habits:
      - discard: [1, 6]
  - name: always discard 1 or 6
    play: expert
    habits:
      - always_discard: [1, 6]
  - name: sums 5 to 9
    play: expert
    habits:
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: at most 7 rows
    play: expert
    habits:
      - max_rows: 7
  - name: fewest rows
    play: expert
    habits:
      - fewest_rows
  - name: prolong
    play: expert
    habits:
      - prolong
  - name: clear penalties
    play: expert
    habits:
      - clear_penalties
  - name: avoid full rows
    play: expert
    habits:
      - avoid_full_rows
  - name: stop at 600
    play: expert
    habits:
      - stop_at: 600
  - name: stop when 6 to 8 are full
    play: expert
    habits:
      - stop_when_full: [6, 7, 8]
  - name: favour 7
    play: expert
    habits:
      - prefer_sums: [7]
  - name: chase row 2
    play: expert
    habits:
      - prefer_sums: [2]
  - name: take double 2 or 12
    play: expert
    habits:
      - prefer: low == high && low in [2, 12]
  - name: take it early
    play: expert
    habits:
      - prefer: low == high && low in [2, 12]
        when: throw <= 5
