package sim

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
)

// quantilePercents are the shares, in percent, whose quantiles a summary gives.
var quantilePercents = []int64{1, 5, 10, 25, 50, 75, 90, 95, 99}

// Summary works out the statistics. Of an empty tally it gives no strategies.
func (t *Tally) Summary() *Summary {
	d := &t.data
	s := &d.Setup
	tables := s.tables()
	out := &Summary{
		Format: summaryFormat, Game: s.Game, Rules: s.Rules, HouseRules: s.HouseRules, Start: s.Start,
		Seed: d.Seed, Games: d.Games, Complete: true, Seats: len(tables[0]), Tournament: s.Seats > 0,
		Strategies: []StrategySummary{}, Pairs: []PairSummary{},
	}
	for _, e := range s.Opponents {
		out.Opponents = append(out.Opponents, e.Name)
	}
	if d.Games == 0 {
		return out
	}
	if d.Games < fewestForInterval {
		out.Warnings = append(out.Warnings,
			fmt.Sprintf("too few games for an interval: it takes %d, and this run has %d", fewestForInterval, d.Games))
	}
	wins := d.wins(tables)
	for i, e := range s.Strategies {
		one := d.describe(i, tables)
		one.WinShare, one.WinShareCI95, one.WinByScore = wins[i].share, wins[i].interval, wins[i].byScore
		out.Strategies = append(out.Strategies, one)
		for h, count := range d.Counts.Strategies[i].Habits {
			if count == 0 {
				out.Warnings = append(out.Warnings, fmt.Sprintf("%s: the habit %s never changed a move", e.Name, e.Habits[h]))
			}
		}
	}
	pairs := s.pairs()
	for i, p := range pairs {
		out.Pairs = append(out.Pairs, d.compare(p[0], p[1], &d.Counts.Pairs[i], len(pairs)))
	}
	return out
}

func (d *tallyData) describe(strategy int, tables [][]int) StrategySummary {
	e, c := &d.Setup.Strategies[strategy], &d.Counts.Strategies[strategy]
	perGame := int64(d.Setup.playsPerGame(strategy))
	plays, sum := d.Games*perGame, c.Scores.moment(1)
	games := sample{d.Games, sum, c.TotalSquares.Big(), perGame}
	out := StrategySummary{
		Name: e.Name, Games: d.Games, Mean: rounded(games.mean()), CI95: games.interval(),
		Min: int(c.Worst.Score), Max: int(c.Best.Score), Quantiles: quantiles(&c.Scores, plays),
		BestGame: d.landmark(strategy, c.Best, tables), WorstGame: d.landmark(strategy, c.Worst, tables),
		Habits: []float64{}, HabitNames: append([]string{}, e.Habits...), Histogram: c.Scores.rows(),
		Series: listSeries(d.Setup.Series, c.Cells), Sweep: e.Sweep, Note: e.Note,
	}
	if d.Games > 1 {
		scores := sample{plays, sum, c.Scores.moment(2), 1}
		out.SD, out.SE = new(rounded(math.Sqrt(scores.variance()))), new(rounded(games.standardError()))
	}
	for _, count := range c.Habits {
		out.Habits = append(out.Habits, share(count, plays))
	}
	if exact := e.Exact; exact != nil {
		out.ExactMean, out.ExactErrorBound = new(rounded(exact.Mean)), rounded(exact.ErrorBound)
		for _, row := range exact.Distribution {
			out.ExactDistribution = append(out.ExactDistribution, [2]float64{row[0], rounded(row[1])})
		}
		out.Fit = goodnessOfFit(&c.Scores, plays, out.ExactDistribution)
	}
	if e.Judge != "" {
		out.Regret = sumRegret(e.Judge, c.Mistakes, plays)
	}
	return out
}

func (d *tallyData) landmark(strategy int, l landmark, tables [][]int) Landmark {
	out := Landmark{Game: l.Game, Score: int(l.Score)}
	if d.Setup.playsPerGame(strategy) > 1 {
		for number, entrants := range tables {
			if number <= l.Table && slices.Contains(entrants, strategy) {
				out.Table++
			}
		}
	}
	return out
}

func quantiles(h *histogram, total int64) map[string]int {
	out, next, below := map[string]int{}, 0, int64(0)
	for score, count := range h.all() {
		below += count
		for ; next < len(quantilePercents) && 100*below >= quantilePercents[next]*total; next++ {
			out[strconv.FormatFloat(float64(quantilePercents[next])/100, 'f', -1, 64)] = score
		}
	}
	return out
}

func (d *tallyData) compare(a, b int, c *pairCounts, comparisons int) PairSummary {
	s := &d.Setup
	scaledSum := func(strategy int) *big.Int {
		sum := d.Counts.Strategies[strategy].Scores.moment(1)
		return sum.Mul(sum, big.NewInt(int64(s.tablesEach()/s.playsPerGame(strategy))))
	}
	all := sample{d.Games, new(big.Int).Sub(scaledSum(a), scaledSum(b)), c.DiffSquares.Big(), int64(s.tablesEach())}
	out := PairSummary{
		A: s.Strategies[a].Name, B: s.Strategies[b].Name,
		Diff: rounded(all.mean()), Changed: share(c.Changed, d.Games), WithinNoise: true,
	}
	// Games that do not differ add nothing to either sum.
	differing := all
	differing.count = c.Changed
	if c.Changed > 0 {
		out.DiffWhenChanged = new(rounded(differing.mean()))
	}
	switch {
	case c.Changed == 0:
		out.Note = "no game differed"
	case c.Changed < fewestForInterval:
		out.Note = fmt.Sprintf("too few games differed for an interval: %d", c.Changed)
	default:
		out.CI95, out.CI95WhenChanged = all.interval(), differing.interval()
		out.WithinNoise = math.Abs(all.mean()) <= all.margin(0.05/float64(comparisons))
	}
	if s.SharedDice || s.pairsMeet() {
		out.Win, out.Tie, out.Loss = share(c.Wins, c.Meetings), share(c.Ties, c.Meetings), share(c.Meetings-c.Wins-c.Ties, c.Meetings)
	} else {
		out.Win, out.Tie, out.Loss = duel(&d.Counts.Strategies[a].Scores, &d.Counts.Strategies[b].Scores)
	}
	return out
}

// AtLeast returns the share of the strategy's games that ended with at least a score, and its interval.
func (s *StrategySummary) AtLeast(score int) (float64, *Interval) {
	var reached, all int64
	for _, row := range s.Histogram {
		if all += row[1]; row[0] >= int64(score) {
			reached += row[1]
		}
	}
	return share(reached, all), wilson(float64(reached)/float64(all), s.Games)
}
