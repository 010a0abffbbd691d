# Stopping over expert, for wins at two seats.
game: express
games: 300000
strategies:
  - expert
  - name: stop at $t
    play: expert
    vary: {t: {from: 200, to: 900, step: 100}}   # and "never"
    habits:
      - stop_at: $t
  - name: stop when ahead
    play: expert
    habits:
      - stop_when_ahead: {by: 200, at_least: 600}
  - seasoned
opponents:                 # without mistakes, like players would always tie
  - {name: strong, play: expert, mistakes: 0.05}
tune: {maximize: win_share}
