name: express-fifth-dice
game: express
rules: standard
games: 300000
seed: 1
strategies:
  - name: expert
    play: expert
  - name: expert $faces
    play: expert
    habits:
      - discard: $faces
    vary:
      faces: {choose: 3, of: 1-6}
  - name: weak $faces
    play: greedy
    habits:
      - discard: $faces
      - fewest_rows
      - prolong
      - clear_penalties
      - avoid_full_rows
      - prefer_sums: [5, 6, 7, 8, 9]
    vary:
      faces: {choose: 3, of: 1-6}
