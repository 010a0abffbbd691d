# Chasing row 2 after a double 2 on the first throw.
# Row 12 is its mirror image.
game: express
games: 200000
start:                             # the throw was 1, 1, 1, 1, 6
  rows: [2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  fifth: {6: 1}
strategies:
  - blog
  - {name: "blog, every 2", play: blog, habits: [prefer_sums: [2]]}
  - {name: "blog, 2 on a tie", play: blog, then: [prefer_sums: [2]]}
  - seasoned
  - {name: "seasoned, every 2", play: seasoned, habits: [prefer_sums: [2]]}
  - {name: "seasoned, 2 on a tie", play: seasoned, then: [prefer_sums: [2]]}
  - expert
  - {name: "expert, every 2", play: expert, habits: [prefer_sums: [2]]}
  # expert seldom has a true tie, so it takes a 2 among the moves within 10 points of its best.
  - {name: "expert, 2 on a tie", play: expert, habits: [prefer: "loss < 10 ? count(sums, # == 2) : -1"]}
opponents:
  - {name: weak, play: seasoned, mistakes: 0.05}
