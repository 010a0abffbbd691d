package tune

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/internal/sample"
)

// search chooses the candidates, races them, and validates the winner. A candidate's setting,
// here called a point, holds a value for each variable.
func (t *tuner) search(ctx context.Context) (*store.Run, error) {
	tuning := t.newTuning()
	points := t.config.Points()
	firstGame := int64(1)
	if t.needsOptimiser {
		tuning.Method = "cma-es"
		var err error
		points, firstGame, err = t.optimise(ctx)
		if err != nil {
			return nil, err
		}
	}

	if t.checkpoint.TriesPlain {
		points = t.withPlainPlayer(points)
	} else if slices.ContainsFunc(t.variables, lacksNever) {
		t.Notice("That search does not try the plain player, without the habit; with --force a new one would.")
	}

	raceBudget, validationGames := budget(len(points), t.config.Games)
	race := t.newRace(ctx, points, firstGame, raceBudget)
	if err := race.run(); err != nil {
		return nil, err
	}
	var exactValues map[int]float64
	if t.checkpoint.SettlesExactly {
		var err error
		exactValues, err = t.settleExactly(ctx, race, points)
		if err != nil {
			return nil, err
		}
	}
	if err := t.recordRace(tuning, race, points, exactValues); err != nil {
		return nil, err
	}

	finalOf := t.config.Final
	if t.checkpoint.TriesPlain && countNevers(points[race.untuned]) > 0 {
		finalOf = t.config.FinalWithReference
	}
	final, err := finalOf(points[race.leader], points[race.untuned])
	if err != nil {
		return nil, err
	}
	// Seeds are unrelated however close they are, so the next one has fresh dice.
	final.Seed = t.config.Seed + 1
	final.Games = validationGames
	tally, err := t.validate(ctx, tuning, final)
	if err != nil {
		return nil, err
	}
	tuning.GamesPlayed = t.gamesPlayed

	files, err := final.Files()
	if err != nil {
		return nil, err
	}
	return &store.Run{Tally: tally, Tuning: tuning}, t.output.Save(store.Files{store.TunedFile: files[store.ConfigFile]})
}

// newTuning returns the part of the result that is known before any game is played.
func (t *tuner) newTuning() *store.Tuning {
	tuning := &store.Tuning{
		Format:   store.TuningFormat,
		Game:     t.config.Game.Catalogue().Name,
		Seed:     t.config.Seed,
		Maximize: t.goal.Maximize,
		AtLeast:  t.goal.target(),
		Method:   "race",
	}
	for _, variable := range t.variables {
		tuning.Variables = append(tuning.Variables, variable.Name)
	}
	return tuning
}

// budget shares out a third of the games that a sweep of every candidate would play. It returns the
// games of all candidates together in the race, and those of each strategy in the validation.
// With few games, both get a minimum that may come to more than the third.
func budget(candidates int, games int64) (raceBudget, validationGames int64) {
	const (
		// The winner and its baseline each get a sixth of the total.
		validated          = 2
		validationDivisor  = 6
		minValidationGames = 1000
	)
	total := int64(candidates) * games / 3
	validationGames = min(games, max(total/validationDivisor, minValidationGames))
	minRaceBudget := int64(candidates) * min(games, folds)
	return max(total-validated*validationGames, minRaceBudget), validationGames
}

// never is the value of a threshold that turns its habit off.
const never = "never"

func lacksNever(v configfile.Variable) bool {
	return v.OnlyInHabits && !slices.Contains(v.Values, never)
}

// untunedCandidate returns the first of the points that turn the most habits off.
func untunedCandidate(points [][]string) int {
	untuned := 0
	for candidate, point := range points {
		if countNevers(point) > countNevers(points[untuned]) {
			untuned = candidate
		}
	}
	return untuned
}

func countNevers(point []string) int {
	count := 0
	for _, value := range point {
		if value == never {
			count++
		}
	}
	return count
}

// firstWithNever returns the first point that turns any habit off, or else the first of all.
func firstWithNever(points [][]string) int {
	return max(0, slices.IndexFunc(points, func(point []string) bool { return countNevers(point) > 0 }))
}

// withPlainPlayer adds to some points the first of them without the habits and weights in which the
// variables stand, unless it is among them.
func (t *tuner) withPlainPlayer(points [][]string) [][]string {
	plain := slices.Clone(points[0])
	for i, variable := range t.variables {
		if variable.OnlyInHabits {
			plain[i] = never
		}
	}
	if slices.ContainsFunc(points, func(point []string) bool { return slices.Equal(point, plain) }) {
		return points
	}
	return append(points, plain)
}

// newRace returns a race of some points.
func (t *tuner) newRace(ctx context.Context, points [][]string, firstGame, budget int64) *race {
	untuned := firstWithNever(points)
	if t.checkpoint.MostNevers {
		untuned = untunedCandidate(points)
	}
	return &race{
		candidates: len(points),
		untuned:    untuned,
		unit:       t.goal.unit(),
		maxGames:   t.config.Games,
		budget:     budget,
		play:       t.roundsAsTrials(ctx, points, firstGame, &stage{bar: t.Progress, label: "racing", total: budget}),
	}
}

// recordRace fills in a tuning's candidates, winner and warnings from a finished race.
func (t *tuner) recordRace(tuning *store.Tuning, race *race, points [][]string, exactValues map[int]float64) error {
	config, err := t.config.With(points)
	if err != nil {
		return err
	}
	lineup, err := lineupOf(config)
	if err != nil {
		return err
	}
	for candidate, point := range points {
		parameters := map[string]store.Value{}
		for i, variable := range t.variables {
			parameters[variable.Name] = store.Value(point[i])
		}
		tuning.Candidates = append(tuning.Candidates, store.Candidate{
			Name:       lineup.Strategies[candidate].Name,
			Parameters: parameters,
			Games:      race.games(candidate),
			Value:      sample.Rounded(race.value(candidate)),
			Diff:       sample.Rounded(race.gap(candidate).mean),
			CI95:       race.gapInterval(candidate),
			Tied:       race.isTied(candidate),
		})
	}

	recordExact(tuning.Candidates, exactValues, race.leader)

	winner := tuning.Candidates[race.leader]
	tuning.Best = maps.Clone(winner.Parameters)
	tuning.BestName = winner.Name
	isBehind := func(candidate store.Candidate) bool { return !candidate.Tied }
	if race.allAlike() && !slices.ContainsFunc(tuning.Candidates, isBehind) {
		tuning.Warnings = []string{"every candidate did exactly alike, so there is nothing to gain"}
	} else {
		tuning.Warnings = edgeWarnings(t.variables, points[race.leader])
	}
	return nil
}

// edgeWarnings names each variable whose best value is the first or the last of its range.
func edgeWarnings(variables []configfile.Variable, best []string) []string {
	// The last step may stop short of the range's end. This allows for rounding in the test for that.
	const almostOne = 0.999
	var warnings []string
	for i, v := range variables {
		value, err := strconv.ParseFloat(best[i], 64)
		isNumberInRange := err == nil && v.Numeric && v.From < v.To
		isFirst := value <= v.From
		isLast := value >= v.To || value+float64(almostOne*v.Step) > v.To
		if isNumberInRange && (isFirst || isLast) {
			warnings = append(warnings, fmt.Sprintf(
				"the best %s, %v, lies on the edge of its range (%v to %v); a wider range may do better",
				v.Name, value, v.From, v.To))
		}
	}
	return warnings
}
