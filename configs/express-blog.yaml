# An article's advice, against the expert.
game: express
rules: standard
games: 1000000
strategies:                # the first is the baseline
  - expert
  - seasoned               # the advice, with some table sense
  - name: stop at 600
    play: seasoned
    habits:
      - stop_at: 600
  - blog                   # the advice, only as written
  - name: discard 1 and 6
    play: greedy
    habits:
      - discard: [1, 6]
  - greedy
