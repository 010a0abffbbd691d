// Package champion is a learned player of Can't Stop Express that plays for the chance of winning.
// Its chances are estimates, not exact. Play uses integer arithmetic, so a model makes the same
// moves on every processor.
//
// Everyone at the table has the same throws, so what counts is how two sheets differ. The champion
// takes each sheet's expected final score from the expert, and calls the difference its lead. A small
// network looks at the two sheets side by side, and says what a lead is worth between them:
//
//	log odds of winning = offset + slope × lead
//
// The slope is steep between sheets that are alike or nearly finished, where little can change.
// The offset is the rest: what there is to gain by watching the opponent, and lopsided risks.
// On a throw, the champion expects each opponent to answer as the expert would, and takes the move
// that leaves the best chance against those answers.
//
// These words recur:
//
//   - A value is the expert's estimate of a sheet's final score.
//   - A standing is one player's sheet with its value, or just the score once its game is over.
//   - A rival is one or more opponents that have the same standing.
//   - An outlook is a standing's chance against a whole table.
//   - A unit is the number of points in which leads are measured: about the most that one throw can
//     change a score, which is 200 under the standard rules.
//
// Playing:
//
//   - model.go: a trained network with its expert, and the built-in ones in weights/.
//   - standing.go: a player's sheet with its value, and the ways to play a throw.
//   - valuer.go: the expert's values of those ways, cached from one table to the next.
//   - inputs.go: how two standings become the network's inputs.
//   - odds.go: powers of two, odds and chances, in integers.
//   - rivals.go: the opponents, and how the chances against each combine.
//   - evaluator.go: the chance of each move against a whole table.
//   - player.go: choosing a move.
//   - estimate.go: chances for advice.
//   - file.go: a model's file.
//
// Training:
//
//   - train.go: the rounds of fitted value iteration.
//   - games.go: the games whose positions are learned.
//   - label.go: what the network should say of a position.
//   - learner.go: the network in floats.
package champion
