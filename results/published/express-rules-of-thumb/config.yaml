name: express-rules-of-thumb
game: express
rules: standard
games: 200000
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
  - name: Never open row 2 or 12
    play: seasoned
    habits:
      - avoid: 'any(sums, # in [2, 12] && rows[#] == 0)'
  - name: Never end with two penalties
    play: seasoned
    habits:
      - avoid: ends && penalties_after >= 2
  - name: At the very end, take the most points
    play: seasoned
    habits:
      - prefer: gain
        when: marks_left < 3
  - name: expert
    play: expert
  - name: Open no row after throw 12
    play: expert
    habits:
      - avoid: opens > 0
        when: throw > 12
  - name: Mark a 7 if it costs under 20
    play: expert
    habits:
      - prefer: 7 in sums && loss < 20
