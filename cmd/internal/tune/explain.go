package tune

import (
	"cmp"
	"context"
	"slices"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/listsearch"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/internal/explain"
	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/strategies"
)

// An explanation first has package explain compare a strategy with its base. Then the game's conditions race,
// each laid over all of the added habits, and the winner is measured on fresh dice. Its run is that of the
// two strategies on the config's own dice, so its difference is the one that `run` gives.

// explanationPurpose is part of a folder's name and of a checkpoint's identity. It must never change.
const explanationPurpose = "explain"

// leastReach is the share of a habit's changed games that it must keep under a condition. Without
// it, the best condition for a bad habit would be one that never holds.
const leastReach = 0.2

// ExplanationFolderName returns the default name of an explanation's results folder.
func ExplanationFolderName(pair *configfile.Config) string {
	return job.FolderName(pair, explanationPurpose)
}

// explainer is one explanation in progress.
type explainer struct {
	*searcher
	game           games.Explainer
	base, strategy strategies.Spec
	// added has the places of the strategy's habits that the base lacks.
	added []int
}

// Explain says why the second strategy of a config from PairToExplain differs from the first, and writes the
// results to a folder. If it is cut short it saves its progress, and the same call goes on from there.
func Explain(ctx context.Context, pair *configfile.Config, dir string, options *job.Options) (*answer.Results, error) {
	lineup, err := pair.Lineup()
	if err != nil {
		return nil, err
	}
	s, err := newSearcher(pair, lineup, dir, options)
	if err != nil {
		return nil, err
	}
	e := &explainer{searcher: s}
	e.game, _ = pair.Game.(games.Explainer) // Every game is one.
	e.base, e.strategy = lineup.Strategies[0], lineup.Strategies[1]
	e.added = addedHabits(pair.Game.Catalogue(), e.strategy, e.base)
	if len(e.added) > 0 && slices.Max(e.added) >= len(e.strategy.Habits) {
		e.strategy = writtenOut(pair.Game.Catalogue(), e.strategy)
	}
	e.checkpoint = checkpoint{Discovery: e.identityFor(explanationPurpose), Search: searchVersion}
	if e.whyNotSearch() == "" {
		e.checkpoint.Conditions = slices.DeleteFunc(e.game.Conditions(), e.isRefused)
	}
	return e.run(ctx, e, []string{answer.ExplanationFile})
}

// whyNotSearch says why no condition can be tried, or is empty.
func (e *explainer) whyNotSearch() string {
	switch {
	case len(e.added) == 0:
		return "the strategy is not its base with more habits"
	case e.strategy.Program != nil:
		return "each of the many conditions would start the bot"
	}
	return ""
}

func (e *explainer) isRefused(condition registry.Condition) bool {
	_, err := e.config.Game.Check(e.strategyUnder(condition))
	return err != nil
}

// strategyUnder returns the strategy with a condition on each of its added habits.
func (e *explainer) strategyUnder(condition registry.Condition) strategies.Spec {
	spec := e.strategy
	spec.Name = "with the exception"
	for slices.Contains(e.lineup.Names(), spec.Name) {
		spec.Name += " again"
	}
	spec.Habits = slices.Clone(spec.Habits)
	for _, place := range e.added {
		spec.Habits[place] = onlyWhen(spec.Habits[place], condition)
	}
	return spec
}

func (e *explainer) canResume(saved *checkpoint) bool {
	isWhole := saved.Comparison == nil || len(saved.Comparison.Reach) == len(saved.Conditions)
	return saved.Search == searchVersion && slices.Equal(saved.Conditions, e.checkpoint.Conditions) && isWhole
}

func (e *explainer) search(ctx context.Context) (*store.Run, error) {
	if err := e.compare(ctx); err != nil {
		return nil, err
	}
	exception, err := e.findException(ctx)
	if err != nil {
		return nil, err
	}
	result, err := e.playFresh(ctx, e.config, "measuring", mostGamesForTables)
	if err != nil {
		return nil, err
	}
	summary := result.Tally.Summary()
	return &store.Run{Tally: result.Tally, Explanation: &store.Explanation{
		Format:      store.ExplanationFormat,
		Game:        summary.Game,
		Rules:       summary.Rules,
		HouseRules:  summary.HouseRules,
		Seed:        summary.Seed,
		Games:       summary.Games,
		Strategy:    e.strategy.Name,
		Over:        e.base.Name,
		Worth:       worthOf(summary, e.strategy.Name, e.base.Name),
		Parts:       e.checkpoint.Comparison.Parts,
		Examples:    e.checkpoint.Comparison.Examples,
		Conditions:  len(e.checkpoint.Conditions),
		NotSearched: e.whyNotSearch(),
		Exception:   exception,
	}}, nil
}

func worthOf(summary *sim.Summary, strategy, over string) store.Worth {
	effect, _ := summary.Difference(strategy, over) // Among so few, all are compared.
	return store.Worth{Diff: effect.Diff, CI95: effect.CI95, ExactDiff: effect.ExactDiff, Changed: effect.Changed}
}

// compare puts the parts and the examples in the checkpoint, unless it has them.
func (e *explainer) compare(ctx context.Context) error {
	if e.checkpoint.Comparison != nil {
		return nil
	}
	defer e.config.Game.Close()
	players := e.PlayerOptions
	players.Games = min(e.config.Games, mostGamesForTables)
	request := explain.Request{
		Lineup:     e.lineup,
		Options:    players,
		Seed:       e.config.Seed,
		Games:      e.config.Games,
		Workers:    e.Workers,
		Conditions: e.checkpoint.Conditions,
		OnPlayed:   (&stage{bar: e.Progress, label: "comparing", total: e.config.Games}).show,
	}
	comparison, err := e.game.Compare(ctx, request)
	if err != nil {
		return err
	}
	// A move of planning is made where the habits do not apply, so it would lend reach to any condition.
	if e.strategy.Adapt && len(request.Conditions) > 0 {
		request.Lineup.Strategies = slices.Clone(e.lineup.Strategies)
		for i := range request.Lineup.Strategies {
			request.Lineup.Strategies[i].Adapt = false
		}
		unplanned, err := e.game.Compare(ctx, request)
		if err != nil {
			return err
		}
		comparison.Reach = unplanned.Reach
	}
	e.checkpoint.Comparison = comparison
	return nil
}

// findException returns the best condition, or nil if that does not clearly beat having none.
//
// A condition's reach counts changed moves, and the limit is on changed scores. So a winner may fall short
// on fresh dice. The race is then held again, among those that reach further by as much as it lacked,
// but at most twice as far.
func (e *explainer) findException(ctx context.Context) (*store.Exception, error) {
	comparison := e.checkpoint.Comparison
	racer := e.newConditionRacer()
	reach := leastReach
	if e.strategy.Adapt {
		reach /= 4 // Planning changes several times the games that the habits' own moves do.
	}
	for {
		lists := []listsearch.List{{}} // The holder has no condition.
		for condition, own := range comparison.Reach {
			if own > reach {
				lists = append(lists, listsearch.List{condition})
			}
		}
		if len(lists) == 1 || comparison.Changed == 0 {
			return nil, nil //nolint:nilnil // Having no exception is a finding, not a fault.
		}
		result, err := racer.race(ctx, listsearch.Race{Lists: lists, HasHolder: true, To: 1})
		if err != nil || result.Winner == 0 {
			return nil, err
		}
		winner := lists[result.Winner][0]
		exception, err := e.confirm(ctx, e.checkpoint.Conditions[winner])
		needed := leastReach * comparison.Changed
		if err != nil || exception == nil || exception.Changed >= needed {
			return exception, err
		}
		reach = comparison.Reach[winner] * needed / max(exception.Changed, needed/2)
	}
}

// newConditionRacer returns a racer of lists that have one condition, or none. Conditions differ by little,
// and in few games, so their race gets more games than one of habits does.
func (e *explainer) newConditionRacer() *listRacer {
	const budgetPerGame, ampleBudget, maxGamesDivisor = 16, 4_000_000, 4
	racer := e.newListRacer(1, func(list listsearch.List) strategies.Spec {
		spec := e.strategy
		if len(list) > 0 {
			spec = e.strategyUnder(e.checkpoint.Conditions[list[0]])
		}
		spec.Adapt = false // Each would take a solution of its own. The winner adapts when it is measured.
		return spec
	})
	racer.budget = max(racer.budget, min(budgetPerGame*racer.budget, ampleBudget))
	racer.maxGames = max(racer.maxGames, racer.budget/maxGamesDivisor)
	racer.progress.total = racer.budget
	return racer
}

// confirm measures a condition on fresh dice. It returns nil unless it clearly beats having none there.
func (e *explainer) confirm(ctx context.Context, condition registry.Condition) (*store.Exception, error) {
	spec := e.strategyUnder(condition)
	fresh := e.config.WithStrategies([]strategies.Spec{e.base, e.strategy, spec})
	fresh.Seed++
	result, err := e.playFresh(ctx, fresh, "confirming", mostGamesForTables)
	if err != nil {
		return nil, err
	}
	summary := result.Tally.Summary()
	gain, _ := summary.Difference(spec.Name, e.strategy.Name)
	if gain.WithinNoise || *cmp.Or(gain.ExactDiff, &gain.Diff) <= 0 {
		return nil, nil //nolint:nilnil // Having no exception is a finding, not a fault.
	}
	first, last := aroundBase(spec.Habits, e.added)
	lines, err := e.config.StrategyText(spec, e.base, first, last)
	if err != nil {
		return nil, err
	}
	exception := &store.Exception{
		When:      condition.When,
		Phrase:    condition.Phrase,
		Lines:     string(lines),
		Worth:     worthOf(summary, spec.Name, e.base.Name),
		Gain:      worthOf(summary, spec.Name, e.strategy.Name),
		FreshSeed: fresh.Seed,
	}
	// Those of the base's habits that come before an added one must do so in this list too.
	for _, habit := range spec.Habits[:slices.Max(e.added)+1] {
		written, err := e.config.HabitJSON(habit)
		if err != nil {
			return nil, err
		}
		exception.Habits = append(exception.Habits, written)
	}
	return exception, nil
}

// aroundBase returns the habits that a config puts before a base's and after them, given the places of the added ones.
func aroundBase(habits []strategies.Habit, added []int) (first, last []strategies.Habit) {
	if len(added) == len(habits) {
		return habits, nil
	}
	end := len(habits)
	for slices.Contains(added, end-1) {
		end--
	}
	for _, place := range added {
		if place < end {
			first = habits[:place+1]
		}
	}
	return first, habits[end:]
}
