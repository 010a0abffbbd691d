# Stopping over seasoned, for the mean.
game: express
games: 500000
strategies:
  - seasoned
  - name: stop at $t
    play: seasoned
    vary: {t: {from: 200, to: 900, step: 50}}   # and "never"
    habits:
      - stop_at: $t
tune: {maximize: mean}
