name: express-chase
game: express
rules: standard
games: 200000
seed: 1
start:
  rows: [2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  fifth: {6: 1}
strategies:
  - name: blog
    play: greedy
    habits:
      - stop_at: 600
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: blog, every 2
    play: blog
    habits:
      - prefer_sums: [2]
  - name: blog, 2 on a tie
    play: blog
    then:
      - prefer_sums: [2]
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
  - name: seasoned, every 2
    play: seasoned
    habits:
      - prefer_sums: [2]
  - name: seasoned, 2 on a tie
    play: seasoned
    then:
      - prefer_sums: [2]
  - name: expert
    play: expert
  - name: expert, every 2
    play: expert
    habits:
      - prefer_sums: [2]
  - name: expert, 2 on a tie
    play: expert
    habits:
      - prefer: 'loss < 10 ? count(sums, # == 2) : -1'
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
