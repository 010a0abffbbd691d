package tune

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"fivedice/cmd/internal/listsearch"
	"fivedice/internal/limits"
	"fivedice/sim"
	"fivedice/strategies"
)

// searchVersion must be raised by any change after which the same habits lead to other races. A checkpoint
// of another version is then not resumed.
const searchVersion = 1

// finishedRace is the outcome of a race of lists.
type finishedRace struct {
	// Key identifies the lists.
	Key string `json:"key"`
	listsearch.Result
	// Games counts its games, each once for every list that played it.
	Games int64 `json:"games"`
}

// listRacer runs races of lists one after another, and keeps their outcomes in the checkpoint. A list is
// only some indices to it, so it may stand for any strategy.
type listRacer struct {
	*searcher
	// strategyOf returns the strategy for which a list stands.
	strategyOf func(listsearch.List) strategies.Spec
	// budget is the games of all the lists in a race together, and maxGames the most that one of them plays.
	budget, maxGames int64
	progress         *stage
	// races counts the races that have been asked for.
	races int
}

// newListRacer returns a racer with one bar of progress for about so many races. The size of a race
// follows the number of games on fresh dice, so that the search is about as precise as the figures.
func (s *searcher) newListRacer(expectedRaces int, strategyOf func(listsearch.List) strategies.Spec) *listRacer {
	const (
		// With this limit on the games that count, no race comes near the highest game number.
		mostGames       = 1_000_000_000
		maxGamesDivisor = 4
		leastMaxGames   = 16 * folds
	)
	budget := min(s.config.Games, mostGames)
	return &listRacer{
		searcher:   s,
		strategyOf: strategyOf,
		budget:     budget,
		maxGames:   max(budget/maxGamesDivisor, leastMaxGames),
		progress:   &stage{bar: s.Progress, label: "searching", total: budget * int64(expectedRaces)},
	}
}

// race returns the result of the next race. It plays only what the checkpoint lacks.
func (l *listRacer) race(ctx context.Context, lists listsearch.Race) (listsearch.Result, error) {
	number := l.races
	l.races++
	key := shortHash(fmt.Sprint(lists.Lists))
	saved := l.checkpoint.Races
	isSaved := number < len(saved) && saved[number].Key == key &&
		saved[number].Winner >= 0 && saved[number].Winner < len(lists.Lists)
	if !isSaved {
		l.checkpoint.Races = saved[:number]
		finished, err := l.playRace(ctx, lists, number)
		if err != nil {
			return listsearch.Result{}, err
		}
		finished.Key = key
		l.checkpoint.Races = append(l.checkpoint.Races, finished)
		l.checkpoint.journal = journal{}
	}
	l.gamesPlayed += l.checkpoint.Races[number].Games
	return l.checkpoint.Races[number].Result, nil
}

// playRace plays the race of some number, counted from 0. Each race has dice of its own, so that a list
// which won one by luck has no advantage in the next.
func (l *listRacer) playRace(ctx context.Context, lists listsearch.Race, number int) (finishedRace, error) {
	playRound := func(candidates []int, played, games int64) ([]foldSums, error) {
		racing := pick(lists.Lists, candidates)
		firstGame := 1 + int64(number)*l.maxGames + played
		roundsDone := float64(l.checkpoint.position)
		key := shortHash(fmt.Sprint(racing, firstGame, games))
		round := l.checkpoint.next(trialShape{key: key, candidates: len(racing), folds: folds, games: games})
		if round.Played == games {
			return round.Sums, nil
		}
		onShare := func(share float64) { l.progress.showRace(lists, roundsDone+share) }
		err := l.playLists(ctx, racing, round, firstGame, games, onShare)
		return round.Sums, err
	}

	const holder = 0 // If the race has a best list so far, that is its first.
	r := &race{
		candidates: len(lists.Lists),
		untuned:    holder,
		unit:       l.goal.unit(),
		maxGames:   l.maxGames,
		budget:     l.budget,
		play:       playRound,
	}
	if err := r.runHalving(lists.HasHolder); err != nil {
		return finishedRace{}, err
	}
	isClearGain := lists.HasHolder && r.gap(holder).isBehind(criticalT(alpha/2))
	return finishedRace{Result: listsearch.Result{Winner: r.leader, IsClearGain: isClearGain}, Games: r.spent}, nil
}

// listsPerExperiment bounds the memory that a round's players take, however many lists it has.
const listsPerExperiment = 64

// playLists finishes a round, in which some lists play a range of games. After each block of games it
// tells onShare what share of the round is done, and saves the checkpoint if that is due.
//
// An experiment's workers each take a block of games, and an early round has hundreds of lists but
// less than one block. So the lists are played as several experiments, side by side.
func (l *listRacer) playLists(
	ctx context.Context, lists []listsearch.List, round *trial, firstGame, games int64, onShare func(float64),
) error {
	workers := cmp.Or(l.Workers, runtime.GOMAXPROCS(0))
	parts := slices.Collect(slices.Chunk(lists, listsPerExperiment))
	sideBySide := min(workers, len(parts))
	workersEach := min((workers+sideBySide-1)/sideBySide, limits.MaxWorkers)

	// A round's parts are kept as a journal's trials are, so that only those of the right shape are used.
	saved := &journal{Trials: round.Parts}
	for _, part := range parts {
		saved.next(trialShape{candidates: len(part), folds: folds, games: games})
	}
	round.Parts = saved.Trials[:len(parts)]
	showProgress := func(int64) {
		var played int64 // once for each list
		for _, part := range round.Parts {
			played += part.Played * int64(len(part.Sums))
		}
		onShare(float64(played) / float64(games*int64(len(lists))))
	}
	showProgress(0)
	request := trialRequest{config: l.config, firstGame: firstGame, games: games, onPlayed: showProgress}

	defer l.config.Game.Close()
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(sideBySide)
	var buildErr error
	for i, result := range round.Parts {
		if result.Played == games {
			continue
		}
		// A builder is not safe for concurrent use, but its experiments are.
		var experiment *sim.Experiment
		experiment, buildErr = l.experimentOf(groupCtx, parts[i])
		if buildErr != nil {
			break
		}
		group.Go(func() error { return l.finish(groupCtx, experiment, request, result, workersEach) })
	}
	// A failed game also ends any building, so its error comes first.
	if err := cmp.Or(group.Wait(), buildErr); err != nil {
		return err
	}

	round.Sums = nil
	for _, result := range round.Parts {
		round.Sums = append(round.Sums, result.Sums...)
	}
	round.Played = games
	round.Parts = nil
	return nil
}

// experimentOf returns the experiment in which each of some lists is a strategy.
func (l *listRacer) experimentOf(ctx context.Context, lists []listsearch.List) (*sim.Experiment, error) {
	lineup := strategies.Lineup{Opponents: l.lineup.Opponents, Exact: new(false)}
	for i, list := range lists {
		spec := l.strategyOf(list)
		spec.Name += fmt.Sprint(" with list ", i+1)
		lineup.Strategies = append(lineup.Strategies, spec)
	}
	// The options ask for no games, and so for no decision tables: most lists are dropped before one would pay.
	return l.config.Game.Experiment(ctx, lineup, l.PlayerOptions)
}
