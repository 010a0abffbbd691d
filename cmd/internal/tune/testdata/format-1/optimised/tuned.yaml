name: optimised-tuned
game: express
rules: standard
games: 100
seed: 2
strategies:
  - name: weighted (s=50)
    play: weighted
    weights:
      short: 50
  - name: weighted (s=71)
    play: weighted
    weights:
      short: 71
