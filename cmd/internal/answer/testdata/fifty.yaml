game: express
games: 300
strategies:
  - seasoned
  - {name: stop at $t, play: greedy, vary: {t: {from: -300, to: 640, step: 20}}, habits: [stop_at: $t]}
