# A whole game of Yacht, for `fivedice review`.
game: yacht
turns:
  - {rolls: [12556, 23455, 15556], keeps: [55, 55], box: fives}
  - {rolls: [23456], box: large straight}
  - {rolls: [12234, 12234, 12344], keeps: [1234, 1234], box: small straight}
  - {rolls: [33344], box: full house}
  - {rolls: [13466, 24666, 36666], keeps: [66, 666], box: sixes}
  - {rolls: [12446, 14445, 24446], keeps: [44, 444], box: fours}
  - {rolls: [12356, 22456, 22235], keeps: [none, 22], box: twos}
  - {rolls: [23355, 33556, 35566], keeps: [3355, 556], box: choice}
  - {rolls: [11346, 11125, 11136], keeps: [11, 111], box: ones}
  - {rolls: [23345, 13336, 23334], keeps: [33, 333], box: threes}
  - {rolls: [24556, 15556, 25555], keeps: [55, 555], box: four of a kind}
  - {rolls: [12246, 22235, 12222], keeps: [22, 222], box: yacht}
