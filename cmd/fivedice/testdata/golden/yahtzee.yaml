game: yacht
rules: yahtzee
games: 1500
start: {open: [twos, sixes, full_house, yacht], upper: 42, score: 120}
exact: true
regret: true
strategies:
  - {play: target, score: 190}
  - {play: optimal, habits: [stop_at: 18, prefer: "len(keep) / 3 > 0.5"]}
opponents: [greedy]
