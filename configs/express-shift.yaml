# Shifting the sums to suit the fifth dice.
# They go up from 5-9 after 1, 2, 3, and down after 4, 5, 6.
game: express
games: 200000
strategies:
  - blog
  - name: blog, shift
    play: blog
    then: &shift
      - {prefer_sums: [6, 7, 8, 9, 10], when: "in_use == [1, 2, 3]"}
      - {prefer_sums: [4, 5, 6, 7, 8], when: "in_use == [4, 5, 6]"}
  - name: blog, always shift       # any three faces are low or high, by their total
    play: blog
    then: &always
      - {prefer_sums: [6, 7, 8, 9, 10], when: "len(in_use) == 3 && sum(in_use) <= 10"}
      - {prefer_sums: [4, 5, 6, 7, 8], when: "len(in_use) == 3 && sum(in_use) > 10"}
  - {name: low blog, play: blog, habits: [discard: [1, 2, 3]]}
  - name: low blog, shift
    play: low blog
    then: &up
      - {prefer_sums: [6, 7, 8, 9, 10], when: "in_use == [1, 2, 3]"}
  - name: low blog, shift last     # only between moves that also leave the same score
    play: low blog
    then: &last
      - {prefer: "10 * score_after + count(sums, # in 6..10)", when: "in_use == [1, 2, 3]"}
  - name: low blog, shift sooner   # low blog written out, with the shift before its last habit
    play: greedy
    habits:
      - discard: [1, 2, 3]
      - stop_at: 600
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - {prefer_sums: [6, 7, 8, 9, 10], when: "in_use == [1, 2, 3]"}
      - prefer_sums: [5, 6, 7, 8, 9]

  - seasoned
  - {name: "seasoned, shift", play: seasoned, then: *shift}
  - {name: "seasoned, always shift", play: seasoned, then: *always}
  - {name: low seasoned, play: seasoned, habits: [discard: [1, 2, 3]]}
  - {name: "low seasoned, shift", play: low seasoned, then: *up}
  - {name: "low seasoned, shift last", play: low seasoned, then: *last}
  - name: low seasoned, shift sooner
    play: greedy
    habits:
      - discard: [1, 2, 3]
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - {prefer_sums: [6, 7, 8, 9, 10], when: "in_use == [1, 2, 3]"}
      - prefer_sums: [5, 6, 7, 8, 9]

  # expert seldom has a true tie, so it shifts among the moves within 10 points of its best.
  - expert
  - name: expert, shift
    play: expert
    habits:
      - {prefer: "loss < 10 ? count(sums, # in 6..10) : -1", when: "in_use == [1, 2, 3]"}
      - {prefer: "loss < 10 ? count(sums, # in 4..8) : -1", when: "in_use == [4, 5, 6]"}
  - name: expert, always shift
    play: expert
    habits:
      - {prefer: "loss < 10 ? count(sums, # in 6..10) : -1", when: "len(in_use) == 3 && sum(in_use) <= 10"}
      - {prefer: "loss < 10 ? count(sums, # in 4..8) : -1", when: "len(in_use) == 3 && sum(in_use) > 10"}
  - {name: low expert, play: expert, habits: [discard: [1, 2, 3]]}
  - name: low expert, shift
    play: low expert
    then:
      - {prefer: "loss < 10 ? count(sums, # in 6..10) : -1", when: "in_use == [1, 2, 3]"}
