name: express-habits-discovered
game: express
rules: standard
games: 3000000
seed: 2
strategies:
  - name: greedy
    play: greedy
  - name: 1 habit
    play: greedy
    habits:
      # If your fifth dice have under 18 marks in all, open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
        when: marks_left >= 5
  - name: 2 habits
    play: greedy
    habits:
      # If your fifth dice have under 21 marks in all, open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
        when: marks_left >= 2
      # If a fifth die has 2 marks or more and the score is under 600, set aside the fifth die that has the fewest marks.
      - prolong: true
        when: max(fifths) >= 2 && score < 600
  - name: 3 habits
    play: greedy
    habits:
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # If 3 or more faces are fifth dice, set aside the fifth die that has the fewest marks.
      - prolong: true
        when: len(in_use) >= 3
      # If your fifth dice have under 17 marks in all and no fifth die has 7 marks yet, make as many marks as you can in row 4, 5, 9 or 10, unless it is full.
      - fill_rows: [4, 5, 9, 10]
        when: marks_left >= 6 && max(fifths) < 7
  - name: 4 habits
    play: greedy
    habits:
      # Keep room among your three fifth dice for 1 and 6.
      - discard: [1, 6]
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # If 2 or more faces are fifth dice, set aside the fifth die that has the fewest marks.
      - prolong: true
        when: len(in_use) >= 2
      # If your fifth dice have under 18 marks in all and no fifth die has 7 marks yet and the score is under 400, make as many marks as you can in row 4, 5, 9 or 10, unless it is full.
      - fill_rows: [4, 5, 9, 10]
        when: marks_left >= 5 && max(fifths) < 7 && score < 400
  - name: 5 habits
    play: greedy
    habits:
      # Keep room among your three fifth dice for 1 and 6.
      - discard: [1, 6]
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # If your fifth dice have 3 or more marks in all, set aside the fifth die that has the fewest marks.
      - prolong: true
        when: marks_left < 20
      # If your fifth dice have 12 to 19 marks in all, mark rows that have 3 or 4 marks.
      - finish_rows_from: 12
        when: marks_left >= 3
      # If your fifth dice have under 17 marks in all and no fifth die has 7 marks yet and the score is under 400, make as many marks as you can in row 4, 5, 9 or 10, unless it is full.
      - fill_rows: [4, 5, 9, 10]
        when: marks_left >= 6 && max(fifths) < 7 && score < 400
  - name: 6 habits
    play: greedy
    habits:
      # Keep room among your three fifth dice for 1 and 6.
      - discard: [1, 6]
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # If a fifth die has 3 marks or more, set aside the fifth die that has the fewest marks.
      - prolong: true
        when: max(fifths) >= 3
      # If your fifth dice have 14 to 19 marks in all, mark rows that have 3 or 4 marks.
      - finish_rows_from: 14
        when: marks_left >= 3
      # If your fifth dice have under 17 marks in all and no fifth die has 7 marks yet, make as many marks as you can in row 4, 5, 9 or 10, unless it is full.
      - fill_rows: [4, 5, 9, 10]
        when: marks_left >= 6 && max(fifths) < 7
      # If your fifth dice have under 16 marks in all and no fifth die has 7 marks yet, take the pair of sums whose rows have the fewest marks so far.
      - emptiest_rows: true
        when: marks_left >= 7 && max(fifths) < 7
  - name: 7 habits
    play: greedy
    habits:
      # Keep room among your three fifth dice for 1 and 6.
      - discard: [1, 6]
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # If your fifth dice have 5 or more marks in all, open no more than 6 rows, counting those already open.
      - max_rows: 6
        when: marks_left < 18
      # If a fifth die has 3 marks or more, set aside the fifth die that has the fewest marks.
      - prolong: true
        when: max(fifths) >= 3
      # If your fifth dice have 14 to 19 marks in all, mark rows that have 3 or 4 marks.
      - finish_rows_from: 14
        when: marks_left >= 3
      # If your fifth dice have under 17 marks in all and no fifth die has 7 marks yet, make as many marks as you can in row 4, 5, 9 or 10, unless it is full.
      - fill_rows: [4, 5, 9, 10]
        when: marks_left >= 6 && max(fifths) < 7
      # If your fifth dice have under 16 marks in all and no fifth die has 7 marks yet, take the pair of sums whose rows have the fewest marks so far.
      - emptiest_rows: true
        when: marks_left >= 7 && max(fifths) < 7
  - name: expert
    play: expert
