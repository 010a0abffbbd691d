name: optimised
game: express
rules: standard
games: 100
seed: 1
strategies:
  - name: weighted
    play: weighted
    weights:
      short: $s
    vary:
      s: {from: 0.0, to: 100.0}
