// Package endgame solves the end of Can't Stop Express by dynamic programming.
//
// A sheet's future value is the points that best play still adds to its score. It is the mean,
// over the next throw, of the best split's gain plus the future value of the sheet that the
// split leaves. The solver works that out by recursion from one sheet, and remembers every
// value. Free throws would make the recursion endless, so it plays out only a fixed number of
// them, and its values are right to within a stated bound of under 0.01 points.
//
// The files, from the outside in:
//
//   - solution.go: what callers use, to solve a sheet, play from it or value one turn.
//   - depth.go: how many free throws to play out, and the error bound that follows.
//   - solver.go: the recursion.
//   - layer.go: sheets grouped by their fifth dice, and the merging of equivalent rows.
//   - hashtable.go: where a layer keeps its values.
package endgame
