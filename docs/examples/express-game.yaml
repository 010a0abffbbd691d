# A whole game of Can't Stop Express, for `fivedice review`.
game: express
turns:
  - {dice: 33366, fifth: 6, sums: [6, 9]}
  - {dice: 23355, fifth: 5, sums: [6, 7]}
  - {dice: 12356, fifth: 1, sums: [7, 9]}
  - {dice: 12234, fifth: 1, sums: [5, 6]}
  - {dice: 11126, fifth: 1, sums: [3, 7]}
  - {dice: 24455, fifth: 5, sums: [6, 9]}
  - {dice: 33344, fifth: free, sums: [7, 7]}
  - {dice: 12456, fifth: 6, sums: [3, 9]}
  - {dice: 22235, fifth: 5, sums: [4, 5]}
  - {dice: 12556, fifth: 6, sums: [6, 7]}
  - {dice: 23445, fifth: 5, sums: [6, 7]}
  - {dice: 24555, fifth: 5, sums: [7, 9]}
  - {dice: 33356, fifth: 5, sums: [6, 9]}
  - {dice: 12225, fifth: 1, sums: [4, 7]}
  - {dice: 11235, fifth: 1, sums: [5, 6]}
  - {dice: 23345, fifth: 5, sums: [5, 7]}
  - {dice: 12334, fifth: 1, sums: [5, 7]}
  - {dice: 11555, fifth: 5, sums: [6, 6]}
