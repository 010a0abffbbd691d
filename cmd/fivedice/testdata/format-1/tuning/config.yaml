name: tuning
game: express
rules: standard
games: 300
seed: 1
strategies:
  - name: greedy
    play: greedy
    habits:
      - max_rows: $n
    vary:
      n: [7, 9]
