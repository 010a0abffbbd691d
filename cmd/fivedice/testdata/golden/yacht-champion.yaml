game: yacht
games: 1500
start: {open: [twos, sixes, choice, full_house, yacht], upper: 42, score: 110}
strategies:
  - champion
  - weighted
  - {name: hasty, play: champion, habits: [stop_at: 22], mistakes: 0.05}
  - optimal
tournament: {seats: 3}
