# What it costs to fill a box as soon as it is good.
game: yacht
games: 1000000
strategies:
  - optimal
  - name: stop at $t
    play: optimal
    vary: {t: {from: 15, to: 35, step: 5}}   # and "never"
    habits:
      - stop_at: $t
