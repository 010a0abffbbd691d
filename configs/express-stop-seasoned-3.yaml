# Stopping over seasoned, for wins at three seats.
game: express
games: 300000
strategies:
  - seasoned
  - name: stop at $t
    play: seasoned
    vary: {t: {from: 200, to: 900, step: 100}}   # and "never"
    habits:
      - stop_at: $t
  - name: stop when ahead
    play: seasoned
    habits:
      - stop_when_ahead: {by: 200, at_least: 600}
  - expert
opponents:                 # without mistakes, like players would always tie
  - &opponent {name: weak, play: seasoned, mistakes: 0.05}
  - *opponent
tune: {maximize: win_share}
