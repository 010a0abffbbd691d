name: discovery
game: express
rules: {preset: standard, penalty: 190}
games: 2000
seed: 1
strategies:
  - name: greedy
    play: greedy
