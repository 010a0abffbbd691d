name: express-endings
game: express
rules: standard
games: 300000
seed: 1
strategies:
  - name: expert
    play: expert
  - name: champion
    play: champion
  - name: stop at 600
    play: expert
    habits:
      - stop_at: 600
  - name: play on unless $lead ahead
    play: expert
    habits:
      - prefer: '!ends || score_after > best_opposing + $lead'
    vary:
      lead: [-200, 0]
  - name: end $lead ahead, with $marks left
    play: expert
    habits:
      - prefer: ends && score_after > best_opposing + $lead
        when: opposing_marks_left[0] <= $marks
    vary:
      lead: [0, 200]
      marks: [1, 2]
  - name: end only to win
    play: expert
    habits:
      - prefer: 'ends ? (score_after > best_opposing ? 1 : -1) : 0'
        when: opponents_playing == 0
opponents:
  - name: strong
    play: expert
    mistakes: 0.05
