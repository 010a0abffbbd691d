name: express-habits-discovered
game: express
rules: standard
games: 1000000
seed: 2
strategies:
  - name: greedy
    play: greedy
  - name: 1 habit
    play: greedy
    habits:
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
  - name: 2 habits
    play: greedy
    habits:
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # Set aside the fifth die that has the fewest marks.
      - prolong
  - name: 3 habits
    play: greedy
    habits:
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # Set aside the fifth die that has the fewest marks.
      - prolong
      # Make as many marks as you can in row 4, 5, 9 or 10, unless it is full.
      - fill_rows: [4, 5, 9, 10]
  - name: 4 habits
    play: greedy
    habits:
      # Keep room among your three fifth dice for 1 and 6.
      - discard: [1, 6]
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # Set aside the fifth die that has the fewest marks.
      - prolong
      # Make as many marks as you can in row 4, 5, 9 or 10, unless it is full.
      - fill_rows: [4, 5, 9, 10]
  - name: 5 habits
    play: greedy
    habits:
      # Keep room among your three fifth dice for 1 and 6.
      - discard: [1, 6]
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # Set aside the fifth die that has the fewest marks.
      - prolong
      # Once your fifth dice have 12 marks in all, mark rows that have 3 or 4 marks.
      - finish_rows_from: 12
      # Make as many marks as you can in row 4, 5, 9 or 10, unless it is full.
      - fill_rows: [4, 5, 9, 10]
  - name: 6 habits
    play: greedy
    habits:
      # Keep room among your three fifth dice for 1 and 6.
      - discard: [1, 6]
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # Set aside the fifth die that has the fewest marks.
      - prolong
      # Once your fifth dice have 14 marks in all, mark rows that have 3 or 4 marks.
      - finish_rows_from: 14
      # Make as many marks as you can in row 4, 5, 9 or 10, unless it is full.
      - fill_rows: [4, 5, 9, 10]
      # Take the pair of sums whose rows have the fewest marks so far.
      - emptiest_rows
  - name: 7 habits
    play: greedy
    habits:
      # Keep room among your three fifth dice for 1 and 6.
      - discard: [1, 6]
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # Set aside the fifth die that has the fewest marks.
      - prolong
      # Once your fifth dice have 12 marks in all, mark rows that have 3 or 4 marks.
      - finish_rows_from: 12
      # Once your fifth dice have 16 marks in all, play for the highest score right now.
      - cash_in_from: 16
      # Make as many marks as you can in row 4, 5, 9 or 10, unless it is full.
      - fill_rows: [4, 5, 9, 10]
      # Take the pair of sums whose rows have the fewest marks so far.
      - emptiest_rows
  - name: expert
    play: expert
