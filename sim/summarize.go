package sim

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"fivedice/internal/sample"
)

// Summary works out the statistics of the games so far, and leaves the tally as it is.
// The summary of an empty tally has no strategies and no pairs.
func (t *Tally) Summary() *Summary {
	d := &t.data
	if d.isZero() {
		return &Summary{Format: summaryFormat, Strategies: []StrategySummary{}, Pairs: []PairSummary{}}
	}
	sittings := d.Setup.sittings()
	summary := &Summary{
		Format:     summaryFormat,
		Game:       d.Setup.Game,
		Rules:      d.Setup.Rules,
		HouseRules: d.Setup.HouseRules,
		Start:      d.Setup.Start,
		Seed:       d.Seed,
		Games:      d.Games,
		Complete:   true,
		Seats:      len(sittings[0].entrants),
		Tournament: d.Setup.isTournament(),
		Strategies: []StrategySummary{},
		Pairs:      []PairSummary{},
	}
	for _, opponent := range d.Setup.Opponents {
		summary.Opponents = append(summary.Opponents, opponent.Name)
	}
	summary.OpponentStarts = append(summary.OpponentStarts, d.Setup.OpponentStarts...)
	for _, series := range d.Setup.Series {
		summary.SeriesInfo = append(summary.SeriesInfo, SeriesInfo(series))
	}
	if len(summary.HouseRules) == 0 {
		summary.HouseRules = nil // As it is after a trip through JSON.
	}
	if d.Games == 0 {
		return summary
	}

	wins := d.winRecords(sittings)
	for strategy := range d.Setup.Strategies {
		summary.Strategies = append(summary.Strategies, d.summarizeStrategy(strategy, wins[strategy], sittings))
	}
	comparer := newComparer(d, wins)
	for strategy, share := range comparer.exactShares {
		summary.Strategies[strategy].ExactWinShare = new(sample.Rounded(share))
	}
	summary.Pairs = comparer.pairSummaries()
	summary.Effects = comparer.effects()
	summary.Warnings = d.warnings()
	return summary
}

func (d *tallyData) warnings() []string {
	var warnings []string
	if d.Games < sample.FewestForInterval {
		warnings = append(warnings, fmt.Sprintf("too few games for an interval: it takes %d, and this run has %d",
			sample.FewestForInterval, d.Games))
	}
	for i, strategy := range d.Setup.Strategies {
		for habit, name := range strategy.Habits {
			if d.Counts.Strategies[i].Habits[habit] == 0 {
				warning := fmt.Sprintf("%s: the habit %s never changed a move", strategy.Name, name)
				warnings = append(warnings, warning)
			}
		}
	}
	return warnings
}

func (d *tallyData) summarizeStrategy(strategy int, wins winRecord, sittings []sitting) StrategySummary {
	entrant := &d.Setup.Strategies[strategy]
	counts := &d.Counts.Strategies[strategy]
	scoresPerGame := int64(d.Setup.scoresPerGame(strategy))
	scoreCount := d.Games * scoresPerGame

	// The scores of one game are not independent of each other. So the error of the mean
	// comes from the games' averages, and only the standard deviation from single scores.
	sum := counts.Scores.sum()
	totalSquares := counts.TotalSquares.Big()
	averages := sample.Sample{Count: d.Games, Sum: sum, SumOfSquares: totalSquares, Unit: scoresPerGame}
	scores := sample.Sample{Count: scoreCount, Sum: sum, SumOfSquares: counts.Scores.sumOfSquares(), Unit: 1}

	summary := StrategySummary{
		Name:         entrant.Name,
		Games:        d.Games,
		Mean:         sample.Rounded(averages.Mean()),
		CI95:         meanInterval(averages),
		Min:          int(counts.Worst.Score),
		Max:          int(counts.Best.Score),
		Quantiles:    quantiles(&counts.Scores, scoreCount),
		BestGame:     d.landmarkOf(strategy, counts.Best, sittings),
		WorstGame:    d.landmarkOf(strategy, counts.Worst, sittings),
		Habits:       []float64{},
		HabitNames:   append([]string{}, entrant.Habits...),
		Recipe:       entrant.Recipe,
		Histogram:    counts.Scores.rows(),
		WinShare:     wins.share,
		WinShareCI95: wins.interval,
		WinByScore:   wins.byScore,
		Series:       summarizeSeries(d.Setup.Series, counts.Series),
		Sweep:        entrant.Sweep,
		Note:         entrant.Note,
	}
	if d.Games > 1 {
		summary.SD = new(sample.Rounded(math.Sqrt(scores.Variance())))
		summary.SE = new(sample.Rounded(averages.StandardError()))
	}
	for _, changed := range counts.Habits {
		summary.Habits = append(summary.Habits, ratio(changed, scoreCount))
	}
	if entrant.StandsInFor != nil {
		summary.StandsInFor = d.Setup.Strategies[*entrant.StandsInFor].Name
	}
	if exact := d.Setup.exactOf(strategy); exact != nil {
		summary.setExact(exact)
		summary.Fit = goodnessOfFit(&counts.Scores, scoreCount, summary.ExactDistribution)
	}
	if entrant.TargetChance != nil {
		summary.ExactTargetChance = new(sample.Rounded(*entrant.TargetChance))
	}
	if entrant.Judge != "" {
		summary.Regret = summarizeRegret(entrant.Judge, counts.Mistakes, scoreCount)
	}
	return summary
}

// exactOf returns the fullest exact figures of an entrant and of the strategies that play as it does, or nil.
func (s *setup) exactOf(entrant int) *Exact {
	own := s.entrant(entrant)
	exact := own.Exact
	for i := range s.Strategies {
		twin := &s.Strategies[i]
		knowsMore := twin.Exact != nil && (exact == nil || len(twin.Exact.Distribution) > len(exact.Distribution))
		if knowsMore && own.Recipe.sameAs(twin.Recipe) && s.positionOf(entrant) == s.Start {
			exact = twin.Exact
		}
	}
	return exact
}

func (s *StrategySummary) setExact(exact *Exact) {
	s.ExactMean = new(sample.Rounded(exact.Mean))
	s.ExactErrorBound = sample.Rounded(exact.ErrorBound)
	s.Humps = exact.Humps
	for _, row := range exact.Distribution {
		score, probability := row[0], row[1]
		s.ExactDistribution = append(s.ExactDistribution, [2]float64{score, sample.Rounded(probability)})
	}
}

// landmarkOf publishes a best or worst game. The counts number a table among all the
// tables, and a Landmark numbers it among the strategy's own.
func (d *tallyData) landmarkOf(strategy int, game extremeGame, sittings []sitting) Landmark {
	landmark := Landmark{Game: game.Game, Score: int(game.Score)}
	if d.Setup.scoresPerGame(strategy) == 1 {
		return landmark
	}
	for number, at := range sittings {
		place := slices.Index(at.entrants, strategy)
		if number <= game.Table && place >= 0 && d.Setup.recordsScore(at, place) {
			landmark.Table++
		}
	}
	return landmark
}

// quantilePercents are the shares, in percent and ascending, whose quantiles a summary gives.
var quantilePercents = []int64{1, 5, 10, 25, 50, 75, 90, 95, 99}

// quantiles returns StrategySummary.Quantiles, for a histogram of total scores.
func quantiles(h *histogram, total int64) map[string]int {
	found := map[string]int{}
	wanted := quantilePercents
	var cumulative int64
	for score, count := range h.all() {
		cumulative += count
		for len(wanted) > 0 && 100*cumulative >= wanted[0]*total {
			key := strconv.FormatFloat(float64(wanted[0])/100, 'f', -1, 64)
			found[key] = score
			wanted = wanted[1:]
		}
	}
	return found
}
