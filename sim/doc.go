// Package sim plays strategies against each other on the same dice, and sums up
// what happened. It knows no game: see the packages yacht and express for those.
//
// [NewExperiment] joins a [Game] and a [Lineup] of strategies, [Run] plays the
// experiment, and a [Summary] holds the statistics. The same experiment and seed give
// the same summary on any machine, with any number of workers.
//
// For a run that can be saved, resumed or split among machines, use [Experiment.Play].
// It adds games to a [Tally], which marshals to JSON and can be joined to the tally
// of the games that follow it.
//
// # Terms
//
//   - A player chooses moves. A strategy is a player with a name.
//   - A game is known by its number, counted from 1. The seed and that number fix its dice.
//   - A block is a range of consecutive games that one worker plays side by side, so that
//     a player decides for many games in one call. A slot is a game's index in its block.
//   - A table is a group of players who compete for one win. Every game is played at
//     every table of the lineup.
//   - A strategy watches if its moves depend on its opponents' sheets. One that does not
//     plays each game once for a set of dice, and that score stands at all its tables.
package sim
