# Stopping over expert, for the mean.
game: express
games: 1000000
strategies:
  - expert
  - name: stop at $t
    play: expert
    vary: {t: {from: 200, to: 900, step: 50}}   # and "never"
    habits:
      - stop_at: $t
tune: {maximize: mean}
