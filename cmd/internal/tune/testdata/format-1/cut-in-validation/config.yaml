name: race
game: express
rules: standard
games: 60000
seed: 1
strategies:
  - name: greedy
    play: greedy
  - name: weighted
    play: weighted
    weights:
      short: $s
    vary:
      s: [0, 60]
opponents:
  - name: greedy
    play: greedy
tune: {maximize: win_share}
