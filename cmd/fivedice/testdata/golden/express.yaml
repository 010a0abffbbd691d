game: express
games: 1500
regret: true
strategies:
  - expert
  - weighted
  - blog
  - {name: watchful, play: seasoned, habits: [stop_when_ahead: {by: 100}], mistakes: 0.1}
tournament: {seats: 3}
