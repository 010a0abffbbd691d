game: express
games: 1000
strategies:
  - {name: tuned, play: weighted, weights: {short: $short}, vary: {short: {from: 0, to: 200, step: 0.1}}}
tune: {maximize: {at_least: 300}}
