game: express
games: 4000
strategies:
  - greedy
  - {name: discard 1 and 6, play: greedy, habits: [discard: [1, 6]]}
opponents: [blog]
