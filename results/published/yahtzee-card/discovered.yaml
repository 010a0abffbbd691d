name: yacht-card-discovered
game: yacht
rules: {preset: yahtzee, joker: free}
games: 100000
seed: 2
strategies:
  - name: by_eye
    play: by_eye
  - name: 1 habit
    play: by_eye
    weights:
      upper: 2
      ones: 14
      twos: 16
      threes: 21
      fours: 26
      fives: 30
      sixes: 36
      choice: 30
      three_of_a_kind: 26
      four_of_a_kind: 21
      full_house: 18
      small_straight: 27
      large_straight: 24
      yacht: 15
    habits:
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
  - name: 2 habits
    play: by_eye
    weights:
      upper: 2
      ones: 13
      twos: 17
      threes: 22
      fours: 27
      fives: 32
      sixes: 37
      choice: 29
      three_of_a_kind: 25
      four_of_a_kind: 18
      full_house: 16
      small_straight: 24
      large_straight: 21
      yacht: 14
    habits:
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 3 dice are alike and the upper total is under 63, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 3 && upper < 63
  - name: 3 habits
    play: by_eye
    weights:
      upper: 2
      ones: 13
      twos: 17
      threes: 22
      fours: 27
      fives: 32
      sixes: 37
      choice: 29
      three_of_a_kind: 24
      four_of_a_kind: 18
      full_house: 14
      small_straight: 26
      large_straight: 21
      yacht: 13
    habits:
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 3 dice are alike and the upper total is under 63, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 3 && upper < 63
      # If fewer than 3 dice are alike and either straight box is open, keep one each of any 2, 3, 4 and 5, and reroll the rest.
      - keep: middle
        when: alike < 3 && ('small_straight' in open || 'large_straight' in open)
  - name: 4 habits
    play: by_eye
    weights:
      upper: 2
      ones: 13
      twos: 17
      threes: 22
      fours: 27
      fives: 31
      sixes: 37
      choice: 29
      three_of_a_kind: 24
      four_of_a_kind: 18
      full_house: 18
      small_straight: 26
      large_straight: 21
      yacht: 13
    habits:
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 3 dice are alike and the upper total is under 63, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 3 && upper < 63
      # If fewer than 3 dice are alike and either straight box is open, keep one each of any 2, 3, 4 and 5, and reroll the rest.
      - keep: middle
        when: alike < 3 && ('small_straight' in open || 'large_straight' in open)
      # If the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: '''full_house'' in open'
  - name: 5 habits
    play: by_eye
    weights:
      upper: 2
      ones: 13
      twos: 17
      threes: 22
      fours: 27
      fives: 32
      sixes: 37
      choice: 30
      three_of_a_kind: 26
      four_of_a_kind: 18
      full_house: 19
      small_straight: 27
      large_straight: 21
      yacht: 15
    habits:
      # If the dice have no run of 4 and the commonest face is 5 or higher and the three of a kind box is open, keep the commonest face.
      - keep: commonest
        when: run < 4 && commonest >= 5 && 'three_of_a_kind' in open
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 3 dice are alike and the upper total is under 63, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 3 && upper < 63
      # If fewer than 3 dice are alike and either straight box is open, keep one each of any 2, 3, 4 and 5, and reroll the rest.
      - keep: middle
        when: alike < 3 && ('small_straight' in open || 'large_straight' in open)
      # If the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: '''full_house'' in open'
  - name: 6 habits
    play: by_eye
    weights:
      upper: 2
      ones: 13
      twos: 17
      threes: 22
      fours: 28
      fives: 32
      sixes: 37
      choice: 29
      three_of_a_kind: 25
      four_of_a_kind: 18
      full_house: 19
      small_straight: 26
      large_straight: 19
      yacht: 14
    habits:
      # If the dice have no run of 4 and the commonest face is 4 or higher and the three of a kind box is open, keep the commonest face.
      - keep: commonest
        when: run < 4 && commonest >= 4 && 'three_of_a_kind' in open
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 3 dice are alike and the upper total is under 63, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 3 && upper < 63
      # If the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: '''full_house'' in open'
      # If fewer than 3 dice are alike and either straight box is open, keep one each of any 2, 3, 4 and 5, and reroll the rest.
      - keep: middle
        when: alike < 3 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 4 dice are alike and the four of a kind box is filled, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 4 && 'four_of_a_kind' not in open
  - name: 7 habits
    play: by_eye
    weights:
      upper: 2
      ones: 13
      twos: 17
      threes: 22
      fours: 28
      fives: 32
      sixes: 37
      choice: 29
      three_of_a_kind: 26
      four_of_a_kind: 18
      full_house: 19
      small_straight: 27
      large_straight: 19
      yacht: 14
    habits:
      # If fewer than 3 dice are alike and the upper total is under 63 and the small straight box is filled, keep the commonest pair or better whose upper box is open.
      - keep: pair_open
        when: alike < 3 && upper < 63 && 'small_straight' not in open
      # If the dice have no run of 4 and the commonest face is 4 or higher and the three of a kind box is open, keep the commonest face.
      - keep: commonest
        when: run < 4 && commonest >= 4 && 'three_of_a_kind' in open
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 3 dice are alike and the upper total is under 63, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 3 && upper < 63
      # If the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: '''full_house'' in open'
      # If fewer than 3 dice are alike and either straight box is open, keep one each of any 2, 3, 4 and 5, and reroll the rest.
      - keep: middle
        when: alike < 3 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 4 dice are alike and the four of a kind box is filled, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 4 && 'four_of_a_kind' not in open
  - name: 8 habits
    play: by_eye
    weights:
      upper: 2
      ones: 13
      twos: 17
      threes: 22
      fours: 28
      fives: 32
      sixes: 37
      choice: 29
      three_of_a_kind: 25
      four_of_a_kind: 18
      full_house: 19
      small_straight: 27
      large_straight: 19
      yacht: 14
    habits:
      # If the upper total is 42 or more and your upper lead is 0 to 2, fill the upper box for 2, 3, 4, 5 or 6 only with three or more of that face.
      - need_three: [2, 3, 4, 5, 6]
        when: over_par < 3 && upper >= 42 && over_par >= 0
      # If the dice have no run of 4 and the commonest face is 4 or higher and the three of a kind box is open, keep the commonest face.
      - keep: commonest
        when: run < 4 && commonest >= 4 && 'three_of_a_kind' in open
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 3 dice are alike and the upper total is under 63, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 3 && upper < 63
      # If the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: '''full_house'' in open'
      # If fewer than 3 dice are alike and either straight box is open, keep one each of any 2, 3, 4 and 5, and reroll the rest.
      - keep: middle
        when: alike < 3 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 4 dice are alike and the four of a kind box is filled, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 4 && 'four_of_a_kind' not in open
      # If fewer than 4 dice are alike and the upper total is under 63 and the four of a kind box is filled, reroll all five dice.
      - keep: none
        when: alike < 4 && upper < 63 && 'four_of_a_kind' not in open
  - name: optimal
    play: optimal
