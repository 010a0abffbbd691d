name: express-weighted
game: express
rules: standard
games: 500000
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
  - name: tuned
    play: weighted
    weights:
      points: 1
      open_even: $open_even
      open_odd: $open_odd
      open_edge: $open_edge
      open_late: $open_late
      short: $short
      short_rare: $short_rare
      short_marks: $short_marks
      short_late: $short_late
      hopeless: $hopeless
      fifth_marks: $fifth_marks
      fifth_new: $fifth_new
    vary:
      open_even: {from: 0, to: 160}
      open_odd: {from: -20, to: 140}
      open_edge: {from: -140, to: 60}
      open_late: {from: -20, to: 0}
      short: {from: 0, to: 120}
      short_rare: {from: -5, to: 25}
      short_marks: {from: -30, to: 10}
      short_late: {from: -0.5, to: 2.5, step: 0.1}
      hopeless: {from: -160, to: 20}
      fifth_marks: {from: -12, to: 2, step: 0.5}
      fifth_new: {from: -100, to: 20}
tune: {maximize: mean}
