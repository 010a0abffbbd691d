// Package endgame solves the end of Can't Stop Express by dynamic programming.
//
// A sheet's future value is the points that best play still adds to its score. It is the mean,
// over the next throw, of the best split's gain plus the future value of the sheet that the
// split leaves. Free throws would make that recursion endless, so the solver plays out only a
// fixed number of them, and its values are right to within a stated bound of under 0.01 points.
//
// There can be hundreds of millions of sheets to value, so the solver does not search for them. It
// knows which rows are possible after so many throws, numbers them without gaps, and fills plain
// arrays from the last throw back to the first. Three things make that quick. A sheet's rows are cut
// into two halves, so that what a split does to each half is in a small lookup table. Sheets with
// the same rows have the same successors whatever their fifth dice, so they share that work. And
// sheets that differ only in one half are valued together, as the lanes of a vector.
//
// The files, from the outside in:
//
//   - solution.go: what callers use, to solve a sheet and play from it.
//   - valuer.go: what they use to value one sheet or turn after another.
//   - reach.go: which sheets can be solved, in bounded time and memory.
//   - depth.go: how many free throws to play out, and the error bound that follows.
//   - solver.go: the order of the work, and reading a value afterwards.
//   - layer.go: sheets grouped by their throws and fifth dice, and which group leads to which.
//   - half.go: the ways to mark half of the rows.
//   - layout.go: which rows a layer holds, the merging of equivalent ones, and their numbering.
//   - recurrence.go: the formula that gives a layer's values from those of later layers.
//   - worker.go, patterns.go: that formula, applied to a block of sheets.
//   - goal.go, which lists three more: the same for the chance of a final score, instead of the mean.
package endgame
