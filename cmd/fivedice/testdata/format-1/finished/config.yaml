name: finished
game: express
rules: {preset: standard, track: 4}
games: 100
seed: 1
strategies:
  - name: expert
    play: expert
    model: short.model
  - name: 'greedy, stop_when_ahead: {by: 100, at_least: -1000000}'
    play: greedy
    habits:
      - stop_when_ahead: {by: 100, at_least: -1000000}
tournament: {seats: 2}
regret: true
