name: discovery-discovered
game: express
rules: {preset: standard, penalty: 190}
games: 2000
seed: 2
strategies:
  - name: greedy
    play: greedy
  - name: 1 habit
    play: greedy
    habits:
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
  - name: 2 habits
    play: greedy
    habits:
      # Open no rows but 4, 6, 7, 8 and 10.
      - open_only: [4, 6, 7, 8, 10]
      # Set aside the fifth die that has the fewest marks.
      - prolong
