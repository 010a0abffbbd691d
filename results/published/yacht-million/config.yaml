name: yacht-million
game: yacht
rules: clubhouse
games: 1000000
seed: 1
strategies:
  - name: optimal
    play: optimal
  - name: stop at 25
    play: optimal
    habits:
      - stop_at: 25
  - name: greedy
    play: greedy
  - name: chase the yacht
    play: greedy
    habits:
      - chase_yacht
  - name: random
    play: random
