name: two-tuned
game: express
rules: standard
games: 300
seed: 2
strategies:
  - name: greedy (a=0, b=never)
    play: greedy
    habits:
      - stop_at: 0
  - name: greedy (a=never, b=never)
    play: greedy
