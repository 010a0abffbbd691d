# Every player against every other, at two seats.
game: yacht
games: 100000
strategies:
  - optimal
  - champion
  - {name: target 200, play: target, score: 200}
  - weighted
  - greedy
  - random
tournament: {seats: 2}
