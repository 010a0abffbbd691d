name: express-shift
game: express
rules: standard
games: 200000
seed: 1
strategies:
  - name: blog
    play: greedy
    habits:
      - stop_at: 600
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: blog, shift
    play: blog
    then:
      - prefer_sums: [6, 7, 8, 9, 10]
        when: in_use == [1, 2, 3]
      - prefer_sums: [4, 5, 6, 7, 8]
        when: in_use == [4, 5, 6]
  - name: blog, always shift
    play: blog
    then:
      - prefer_sums: [6, 7, 8, 9, 10]
        when: len(in_use) == 3 && sum(in_use) <= 10
      - prefer_sums: [4, 5, 6, 7, 8]
        when: len(in_use) == 3 && sum(in_use) > 10
  - name: low blog
    play: blog
    habits:
      - discard: [1, 2, 3]
  - name: low blog, shift
    play: low blog
    then:
      - prefer_sums: [6, 7, 8, 9, 10]
        when: in_use == [1, 2, 3]
  - name: low blog, shift last
    play: low blog
    then:
      - prefer: '10 * score_after + count(sums, # in 6..10)'
        when: in_use == [1, 2, 3]
  - name: low blog, shift sooner
    play: greedy
    habits:
      - discard: [1, 2, 3]
      - stop_at: 600
      - discard: [1, 6]
      - discard: [1, 2, 5, 6]
      - fewest_rows
      - prefer_sums: [6, 7, 8, 9, 10]
        when: in_use == [1, 2, 3]
      - prefer_sums: [5, 6, 7, 8, 9]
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
  - name: seasoned, shift
    play: seasoned
    then:
      - prefer_sums: [6, 7, 8, 9, 10]
        when: in_use == [1, 2, 3]
      - prefer_sums: [4, 5, 6, 7, 8]
        when: in_use == [4, 5, 6]
  - name: seasoned, always shift
    play: seasoned
    then:
      - prefer_sums: [6, 7, 8, 9, 10]
        when: len(in_use) == 3 && sum(in_use) <= 10
      - prefer_sums: [4, 5, 6, 7, 8]
        when: len(in_use) == 3 && sum(in_use) > 10
  - name: low seasoned
    play: seasoned
    habits:
      - discard: [1, 2, 3]
  - name: low seasoned, shift
    play: low seasoned
    then:
      - prefer_sums: [6, 7, 8, 9, 10]
        when: in_use == [1, 2, 3]
  - name: low seasoned, shift last
    play: low seasoned
    then:
      - prefer: '10 * score_after + count(sums, # in 6..10)'
        when: in_use == [1, 2, 3]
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
      - prefer_sums: [6, 7, 8, 9, 10]
        when: in_use == [1, 2, 3]
      - prefer_sums: [5, 6, 7, 8, 9]
  - name: expert
    play: expert
  - name: expert, shift
    play: expert
    habits:
      - prefer: 'loss < 10 ? count(sums, # in 6..10) : -1'
        when: in_use == [1, 2, 3]
      - prefer: 'loss < 10 ? count(sums, # in 4..8) : -1'
        when: in_use == [4, 5, 6]
  - name: expert, always shift
    play: expert
    habits:
      - prefer: 'loss < 10 ? count(sums, # in 6..10) : -1'
        when: len(in_use) == 3 && sum(in_use) <= 10
      - prefer: 'loss < 10 ? count(sums, # in 4..8) : -1'
        when: len(in_use) == 3 && sum(in_use) > 10
  - name: low expert
    play: expert
    habits:
      - discard: [1, 2, 3]
  - name: low expert, shift
    play: low expert
    then:
      - prefer: 'loss < 10 ? count(sums, # in 6..10) : -1'
        when: in_use == [1, 2, 3]
