# Every player against every other, at two seats.
game: express
games: 100000
strategies:                # optimal is left out: it can only start near the end of a game
  - expert
  - champion
  - weighted
  - seasoned
  - blog
  - greedy
  - random
tournament: {seats: 2}
