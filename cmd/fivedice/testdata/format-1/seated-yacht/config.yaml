name: seated-yacht
game: yacht
rules: clubhouse
games: 10
seed: 1
start:
  open: [sixes, choice]
  upper: 42
  score: 110
  yacht_made: false
strategies:
  - name: sloppy
    play: greedy
    mistakes: 0.3
  - name: champion
    play: champion
  - name: stop $t
    play: champion
    habits:
      - stop_at: $t
    vary:
      t: [18]
tournament: {seats: 2}
exact: false
