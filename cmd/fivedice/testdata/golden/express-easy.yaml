game: express
rules: easy
games: 300
strategies:
  - expert
  - champion
  - name: seven habits
    play: greedy
    habits:
      - discard: [1, 6]
      - open_only: [4, 6, 7, 8, 10]
      - prolong
      - finish_rows_from: 12
      - cash_in_from: 16
      - fill_rows: [4, 5, 9, 10]
      - emptiest_rows
opponents: [weighted]
