# Simple rules for ending the game, against champion.
game: express
games: 300000
strategies:
  - expert
  - champion
  - name: stop at 600
    play: expert
    habits:
      - stop_at: 600
  - name: play on unless $lead ahead
    play: expert
    vary: {lead: [-200, 0]}
    habits:
      - prefer: "!ends || score_after > best_opposing + $lead"
  - name: end $lead ahead, with $marks left
    play: expert
    vary: {lead: [0, 200], marks: [1, 2]}
    habits:
      - prefer: "ends && score_after > best_opposing + $lead"
        when: "opposing_marks_left[0] <= $marks"
  - name: end only to win
    play: expert
    habits:              # Against a finished opponent: end if that wins, and else play on.
      - prefer: "ends ? (score_after > best_opposing ? 1 : -1) : 0"
        when: "opponents_playing == 0"
opponents:
  - {name: strong, play: expert, mistakes: 0.05}
