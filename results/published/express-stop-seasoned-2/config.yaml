name: express-stop-seasoned-2
game: express
rules: standard
games: 300000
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
      t: {from: 200, to: 900, step: 100}
  - name: stop when ahead
    play: seasoned
    habits:
      - stop_when_ahead: {by: 200, at_least: 600}
  - name: expert
    play: expert
opponents:
  - name: weak
    play: greedy
    mistakes: 0.05
    habits:
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
tune: {maximize: win_share}
