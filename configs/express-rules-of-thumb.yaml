# Players' sentences as habits, to copy from.
game: express
games: 200k
strategies:
  - seasoned
  - name: Never open row 2 or 12
    play: seasoned
    habits:
      - avoid: "any(sums, # in [2, 12] && rows[#] == 0)"
  - name: Never end with two penalties
    play: seasoned
    habits:
      - avoid: "ends && penalties_after >= 2"
  - name: At the very end, take the most points
    play: seasoned
    habits:
      - {prefer: "gain", when: "marks_left < 3"}
  - expert
  - name: Open no row after throw 12
    play: expert
    habits:
      - {avoid: "opens > 0", when: "throw > 12"}
  - name: Mark a 7 if it costs under 20
    play: expert
    habits:
      - prefer: "7 in sums && loss < 20"
