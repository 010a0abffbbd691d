name: yacht-card-discovered
game: yacht
rules: clubhouse
games: 100000
seed: 2
strategies:
  - name: by_eye
    play: by_eye
  - name: 1 habit
    play: by_eye
    weights:
      upper: 3
      ones: 16
      twos: 23
      threes: 31
      fours: 38
      fives: 46
      sixes: 57
      choice: 31
      four_of_a_kind: 21
      full_house: 15
      small_straight: 13
      large_straight: 11
      yacht: 14
    habits:
      # If fewer than 4 dice are alike, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 4
  - name: 2 habits
    play: by_eye
    weights:
      upper: 3
      ones: 14
      twos: 22
      threes: 30
      fours: 38
      fives: 47
      sixes: 56
      choice: 30
      four_of_a_kind: 20
      full_house: 13
      small_straight: 15
      large_straight: 14
      yacht: 13
    habits:
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 4 dice are alike, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 4
  - name: 3 habits
    play: by_eye
    weights:
      upper: 3
      ones: 14
      twos: 21
      threes: 31
      fours: 38
      fives: 45
      sixes: 56
      choice: 31
      four_of_a_kind: 20
      full_house: 16
      small_straight: 15
      large_straight: 14
      yacht: 13
    habits:
      # If 3 or more dice are alike and the dice add up to 14 or more and the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: alike >= 3 && sum(dice) >= 14 && 'full_house' in open
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 4 dice are alike, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 4
  - name: 4 habits
    play: by_eye
    weights:
      upper: 3
      ones: 15
      twos: 23
      threes: 31
      fours: 38
      fives: 45
      sixes: 56
      choice: 31
      four_of_a_kind: 17
      full_house: 16
      small_straight: 20
      large_straight: 17
      yacht: 14
    habits:
      # If 3 or more dice are alike and the dice add up to 14 or more and the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: alike >= 3 && sum(dice) >= 14 && 'full_house' in open
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 4 dice are alike, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 4
      # If fewer than 4 dice are alike and either straight box is open and the four of a kind box is filled, keep one each of any 2, 3, 4 and 5, and reroll the rest.
      - keep: middle
        when: alike < 4 && ('small_straight' in open || 'large_straight' in open) && 'four_of_a_kind' not in open
  - name: 5 habits
    play: by_eye
    weights:
      upper: 3
      ones: 15
      twos: 23
      threes: 31
      fours: 38
      fives: 45
      sixes: 56
      choice: 31
      four_of_a_kind: 17
      full_house: 16
      small_straight: 20
      large_straight: 17
      yacht: 14
    habits:
      # If 3 or more dice are alike and the dice add up to 14 or more and the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: alike >= 3 && sum(dice) >= 14 && 'full_house' in open
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If 3 or more dice are alike and the commonest face is 3 or higher and the four of a kind box is open, keep the commonest face.
      - keep: commonest
        when: alike >= 3 && commonest >= 3 && 'four_of_a_kind' in open
      # If fewer than 4 dice are alike, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 4
      # If fewer than 4 dice are alike and either straight box is open, keep one each of any 2, 3, 4 and 5, and reroll the rest.
      - keep: middle
        when: alike < 4 && ('small_straight' in open || 'large_straight' in open)
  - name: 6 habits
    play: by_eye
    weights:
      upper: 3
      ones: 15
      twos: 23
      threes: 31
      fours: 39
      fives: 47
      sixes: 56
      choice: 31
      four_of_a_kind: 17
      full_house: 16
      small_straight: 20
      large_straight: 17
      yacht: 14
    habits:
      # If 3 or more dice are alike and the dice add up to 14 or more and the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: alike >= 3 && sum(dice) >= 14 && 'full_house' in open
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If 3 or more dice are alike and the commonest face is 3 or higher and the four of a kind box is open, keep the commonest face.
      - keep: commonest
        when: alike >= 3 && commonest >= 3 && 'four_of_a_kind' in open
      # If fewer than 4 dice are alike, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 4
      # If fewer than 4 dice are alike and either straight box is open and the fours box is filled, keep one each of any 2, 3, 4 and 5, and reroll the rest.
      - keep: middle
        when: alike < 4 && ('small_straight' in open || 'large_straight' in open) && 'fours' not in open
      # If fewer than 4 dice are alike and the upper total is under 63 and the four of a kind box is filled, reroll all five dice.
      - keep: none
        when: alike < 4 && upper < 63 && 'four_of_a_kind' not in open
  - name: 7 habits
    play: by_eye
    weights:
      upper: 3
      ones: 15
      twos: 22
      threes: 31
      fours: 39
      fives: 47
      sixes: 56
      choice: 31
      four_of_a_kind: 15
      full_house: 17
      small_straight: 20
      large_straight: 17
      yacht: 14
    habits:
      # If 3 or more dice are alike and the dice add up to 14 or more and the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: alike >= 3 && sum(dice) >= 14 && 'full_house' in open
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If 3 or more dice are alike and the commonest face is 3 or higher and the four of a kind box is open, keep the commonest face.
      - keep: commonest
        when: alike >= 3 && commonest >= 3 && 'four_of_a_kind' in open
      # If the commonest face is 6 or higher and the sixes box is filled and the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: commonest >= 6 && 'sixes' not in open && 'full_house' in open
      # If fewer than 4 dice are alike, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 4
      # If fewer than 4 dice are alike and either straight box is open and the fours box is filled, keep one each of any 2, 3, 4 and 5, and reroll the rest.
      - keep: middle
        when: alike < 4 && ('small_straight' in open || 'large_straight' in open) && 'fours' not in open
      # If fewer than 4 dice are alike and the upper total is under 63 and the four of a kind box is filled, reroll all five dice.
      - keep: none
        when: alike < 4 && upper < 63 && 'four_of_a_kind' not in open
  - name: 8 habits
    play: by_eye
    weights:
      upper: 3
      ones: 16
      twos: 22
      threes: 31
      fours: 39
      fives: 47
      sixes: 56
      choice: 32
      four_of_a_kind: 15
      full_house: 17
      small_straight: 20
      large_straight: 17
      yacht: 13
    habits:
      # If the dice add up to 14 or more and you have three of one face and two of another and the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: 'sum(dice) >= 14 && all(counts, # in [0, 2, 3]) && ''full_house'' in open'
      # If the dice have a run of 4 or more and either straight box is open, keep the longest run.
      - keep: run
        when: run >= 4 && ('small_straight' in open || 'large_straight' in open)
      # If 3 or more dice are alike and the commonest face is 3 or higher and the four of a kind box is open, keep the commonest face.
      - keep: commonest
        when: alike >= 3 && commonest >= 3 && 'four_of_a_kind' in open
      # If the commonest face is 6 or higher and the sixes box is filled and the full house box is open, keep every face that shows twice or more.
      - keep: pairs
        when: commonest >= 6 && 'sixes' not in open && 'full_house' in open
      # If fewer than 4 dice are alike, keep the commonest face whose upper box is open.
      - keep: commonest_open
        when: alike < 4
      # If fewer than 4 dice are alike and the choice box is open, keep any 5s and 6s, and reroll the rest.
      - keep: top
        when: alike < 4 && 'choice' in open
      # If fewer than 4 dice are alike and either straight box is open, keep one each of any 2, 3, 4 and 5, and reroll the rest.
      - keep: middle
        when: alike < 4 && ('small_straight' in open || 'large_straight' in open)
      # If fewer than 4 dice are alike and the upper total is under 63 and the four of a kind box is filled, reroll all five dice.
      - keep: none
        when: alike < 4 && upper < 63 && 'four_of_a_kind' not in open
  - name: optimal
    play: optimal
