game: yacht
games: 3000
start: {open: [sixes, fives, choice], upper: 35, score: 130}
strategies:
  - {name: s$t, play: optimal, vary: {t: 19-26}, habits: [stop_at: $t]}
