name: express-stop-expert
game: express
rules: standard
games: 1000000
seed: 1
strategies:
  - name: expert
    play: expert
  - name: stop at $t
    play: expert
    habits:
      - stop_at: $t
    vary:
      t: {from: 200, to: 900, step: 50}
tune: {maximize: mean}
