# All 20 sets of fifth dice, weak and strong.
game: express
games: 300000
strategies:
  - expert
  - name: expert $faces
    play: expert
    vary: {faces: {choose: 3, of: 1-6}}
    habits:
      - discard: $faces
  - name: weak $faces        # seasoned, with other fifth dice
    play: greedy
    vary: {faces: {choose: 3, of: 1-6}}
    habits:
      - discard: $faces
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
