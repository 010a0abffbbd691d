name: two
game: express
rules: standard
games: 300
seed: 1
strategies:
  - name: greedy
    play: greedy
    habits:
      - stop_at: $a
      - stop_at: $b
    vary:
      a: [0, never]
      b: [100, never]
