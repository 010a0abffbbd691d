# A million games: the best play beside simpler ones.
game: yacht
rules: clubhouse
games: 1000000
strategies:                # the first is the baseline
  - optimal
  - name: stop at 25       # fill a box as soon as one would score 25
    play: optimal
    habits:
      - stop_at: 25
  - greedy
  - name: chase the yacht
    play: greedy
    habits:
      - chase_yacht
  - random
