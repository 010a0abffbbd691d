# For tune: a par for each box of Clubhouse Yacht.
game: yacht
games: 1000000
strategies:
  - greedy
  - name: tuned
    play: weighted
    weights:
      upper: $upper
      ones: $ones
      twos: $twos
      threes: $threes
      fours: $fours
      fives: $fives
      sixes: $sixes
      choice: 26           # only the differences between pars matter, so one is fixed
      four_of_a_kind: $four_of_a_kind
      full_house: $full_house
      small_straight: $small_straight
      large_straight: $large_straight
      yacht: $yacht
    vary:
      upper: {from: 1, to: 3.2, step: 0.1}
      ones: {from: 0, to: 15}
      twos: {from: 0, to: 20}
      threes: {from: 5, to: 25}
      fours: {from: 5, to: 35}
      fives: {from: 10, to: 45}
      sixes: {from: 10, to: 55}
      four_of_a_kind: {from: 0, to: 30}
      full_house: {from: 0, to: 30}
      small_straight: {from: 0, to: 35}
      large_straight: {from: 0, to: 35}
      yacht: {from: 0, to: 30}
tune: {maximize: mean}
