//go:build slow

package tune

import (
	"testing"

	"fivedice/internal/blocks"
	"fivedice/strategies"
)

// These candidates mostly differ by a point or two, but now and then by the upper bonus. Plain t
// intervals hold the truth about 5 times in 6 for those nearest to the best.
func TestARacesIntervalsHoldTheExactGaps(t *testing.T) {
	t.Parallel()
	const seeds = 600
	config := readConfig(`{game: yacht, games: 6000, exact: true,
		start: {open: [sixes, fives, choice], upper: 35, score: 130},
		strategies: [{name: s$t, play: greedy, vary: {t: 19-26}, habits: [{stop_at: $t}]}]}`)
	points := config.Points()
	// One experiment serves all the races, since solving takes longer than playing.
	players := strategies.Options{Games: seeds * config.Games}
	experiment := must(config.Game.Experiment(t.Context(), must(config.Lineup()), players))
	tally := experiment.NewTally(1, 1)
	check(experiment.Play(t.Context(), tally, 1, blocks.Options{}))
	summary := tally.Summary()
	var exactMeans []float64
	for _, strategy := range summary.Strategies {
		exactMeans = append(exactMeans, *strategy.ExactMean)
	}

	raceBudget, _ := budget(len(points), config.Games)
	coverages := make([]coverage, len(points))
	for seed := range uint64(seeds) {
		play := func(candidates []int, played, games int64) ([]foldSums, error) {
			everyone := new(journal).next(trialShape{candidates: len(points), folds: folds})
			onBlock := func(block *blocks.Block) error {
				everyone.add(block, goal(config.Goal))
				return nil
			}
			options := blocks.Options{Workers: 1, OnBlock: onBlock}
			err := experiment.Play(t.Context(), experiment.NewTally(seed, 1+played), games, options)
			var sums []foldSums
			for _, candidate := range candidates {
				sums = append(sums, everyone.Sums[candidate])
			}
			return sums, err
		}
		r := &race{candidates: len(points), unit: 1, maxGames: config.Games, budget: raceBudget, play: play}
		check(r.run())
		for candidate := range points {
			coverages[candidate].add(r, candidate, exactMeans)
		}
	}
	// The last candidate never stops. It is the best, and a winner has no interval.
	for candidate := range len(points) - 1 {
		coverages[candidate].check(t, summary.Strategies[candidate].Name, seeds*9/10)
	}
}
