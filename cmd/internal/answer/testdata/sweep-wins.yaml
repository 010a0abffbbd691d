game: express
games: 4000
strategies:
  - seasoned
  - {name: stop at $t, play: seasoned, vary: {t: [0, 300, 600, 900]}, habits: [stop_at: $t]}
  - {name: stop when ahead, play: seasoned, habits: [stop_when_ahead: {by: 200}]}
opponents: [blog]
