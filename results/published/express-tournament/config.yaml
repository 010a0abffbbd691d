name: express-tournament
game: express
rules: standard
games: 100000
seed: 1
strategies:
  - name: expert
    play: expert
  - name: champion
    play: champion
  - name: weighted
    play: weighted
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
  - name: blog
    play: greedy
    habits:
      - stop_at: 600
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: greedy
    play: greedy
  - name: random
    play: random
tournament: {seats: 2}
