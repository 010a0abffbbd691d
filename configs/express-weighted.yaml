# The search for the weighted player's numbers; for tune.
game: express
games: 1000000
strategies:
  - seasoned
  - name: tuned
    play: weighted
    weights:
      points: 1            # the unit of the others
      open: $open
      open_rare: $open_rare
      open_late: $open_late
      open_extra: $open_extra
      short: $short
      short_rare: $short_rare
      short_late: $short_late
      clear: $clear
      lost: $lost
      fifth_marks: $fifth_marks
      new_2_or_5: $new_2_or_5
      new_3_or_4: $new_3_or_4
      end: $end
    vary:
      open: {from: -200, to: 50}
      open_rare: {from: -60, to: 10}
      open_late: {from: -30, to: 5}
      open_extra: {from: -120, to: 20}
      short: {from: -20, to: 120}
      short_rare: {from: -10, to: 40}
      short_late: {from: -5, to: 10}
      clear: {from: -50, to: 100}
      lost: {from: -60, to: 40}
      fifth_marks: {from: -40, to: 10}
      new_2_or_5: {from: -120, to: 20}
      new_3_or_4: {from: -240, to: 0}
      end: {from: -120, to: 20}
tune: {maximize: mean}
