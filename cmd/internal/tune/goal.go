package tune

import (
	"fmt"
	"math"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/internal/blocks"
	"fivedice/internal/configfile"
	"fivedice/sim"
)

// goal is what a tuning maximises. Its objective is a whole number for each game, so that sums are
// exact in any order.
type goal configfile.Goal

// The values of goal.Maximize.
const (
	maximizeMean     = "mean"
	maximizeWinShare = "win_share"
	maximizeAtLeast  = "at_least"
)

// ChooseGoal gives a config that names no goal the one by which a run of it is ranked: wins, if it has
// opponents. The exception is a search for the mean that is saved in dir, which goes on as it began.
func ChooseGoal(config *configfile.Config, dir string, options *job.Options) {
	lineup, _ := config.Lineup() // Even a sweep that is too large to run leaves the opponents.
	if config.HasGoal || len(lineup.Opponents) == 0 {
		return
	}
	saved, _ := store.Read[checkpoint](dir, store.SearchFile) // The search reports a damaged checkpoint.
	if saved != nil && !options.Force && strings.HasSuffix(saved.identity(), goal(config.Goal).key()) {
		options.Notice("The search in %s is for the mean score; for wins, add `tune: {maximize: win_share}`.", dir)
		return
	}
	config.Goal = configfile.Goal{Maximize: maximizeWinShare}
}

// winUnits is the objective of an outright win. It divides evenly among up to four tied seats.
const winUnits = 12

// key returns the goal's part of a folder's name and of a journal's identity. It must never change.
func (g goal) key() string { return fmt.Sprintf("{%s %d}", g.Maximize, g.AtLeast) }

// unit returns the objective that stands for a value of 1.
func (g goal) unit() int64 {
	if g.Maximize == maximizeWinShare {
		return winUnits
	}
	return 1
}

// objective returns what a candidate achieved in one game of a block.
func (g goal) objective(block *blocks.Block, candidate, game int) int64 {
	switch g.Maximize {
	case maximizeMean:
		return int64(block.Score(candidate, game))
	case maximizeWinShare:
		return int64(math.Round(block.WinShare(candidate, game) * winUnits))
	default:
		if block.Score(candidate, game) >= float64(g.AtLeast) {
			return 1
		}
		return 0
	}
}

// target returns the score to reach, or nil if the goal is another.
func (g goal) target() *int {
	if g.Maximize != maximizeAtLeast {
		return nil
	}
	return &g.AtLeast
}

// exactValue returns the goal's computed value in a strategy's summary, or nil.
func (g goal) exactValue(strategy *sim.StrategySummary) *float64 {
	return answer.ExactValue(strategy, g.Maximize, g.target())
}

// measure returns the goal's value in a strategy's summary, and its 95% interval.
func (g goal) measure(strategy *sim.StrategySummary) (float64, *sim.Interval) {
	switch g.Maximize {
	case maximizeMean:
		return strategy.Mean, strategy.CI95
	case maximizeWinShare:
		return strategy.WinShare, strategy.WinShareCI95
	default:
		return strategy.AtLeast(g.AtLeast)
	}
}
