// Package expert is a learned player of Can't Stop Express. A small neural network estimates
// a sheet's final score, or its chance of reaching a target, and the player takes the move
// that leaves the best estimate. It is near-optimal, not exact. Play uses integer arithmetic,
// so a model makes the same moves on every processor.
//
// The network has one-hot inputs, two rectified hidden layers of 128 and 32 units, and one
// output. Beside the hidden layers, skip weights lead straight from the rows to the output.
//
// Playing:
//
//   - model.go: a trained network, and the built-in ones in weights/.
//   - inputs.go: how a sheet becomes the network's inputs.
//   - value.go: what the network's output means.
//   - evaluator.go: the values of many moves at once, with an incremental first layer.
//   - player.go: choosing a move, and giving values for advice.
//   - valuer.go: values for another player to build on.
//   - choicecache.go: recent choices, which spare evaluations.
//   - file.go and header.go: a model's file.
//
// Training:
//
//   - train.go: the rounds of fitted value iteration.
//   - selfplay.go: the games that yield training samples.
//   - learner.go: the network in floats, with backpropagation.
//   - quantize.go: from floats to the integers that play.
//
// Package neural has the parts of training that the champion shares, and kernel the vector loops.
package expert
