name: yacht-stop-at
game: yacht
rules: clubhouse
games: 1000000
seed: 1
strategies:
  - name: optimal
    play: optimal
  - name: stop at $t
    play: optimal
    habits:
      - stop_at: $t
    vary:
      t: {from: 15, to: 35, step: 5}
