game: express
games: 400
strategies:
  - champion
  - expert
  - {name: sloppy, play: champion, habits: [discard: [1, 6]], mistakes: 0.1}
  - seasoned
tournament: {seats: 3}
