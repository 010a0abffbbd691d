package tune

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"golang.org/x/sync/errgroup"

	"fivedice/cmd/internal/listsearch"
	"fivedice/internal/blocks"
	"fivedice/internal/limits"
	"fivedice/sim"
	"fivedice/strategies"
)

// searchVersion must be raised by any change after which the same habits lead to other races. A checkpoint
// of another version is then not resumed.
const searchVersion = 1

// discoveryCheckpoint is the state of a discovery. As with a tuning's journal, the search resumes by
// starting from the beginning, and taking each result from here instead of playing it. A race has too
// many sums to keep, so only its outcome stays once it is over.
type discoveryCheckpoint struct {
	// Discovery identifies the experiment, its number of games, its goal and the longest list.
	Discovery string `json:"discovery"`
	// Search is the searchVersion that asked for the races.
	Search int `json:"search"`
	// Habits are what the lists are made of. A search keeps to those with which it began.
	Habits []strategies.Habit `json:"habits"`
	// Races holds the races that are over, in order.
	Races []finishedRace `json:"races"`
	// Trials holds the rounds of the race under way or, after the last race, the games on fresh dice.
	Trials []*trial `json:"trials"`
}

// finishedRace is the outcome of a race of lists.
type finishedRace struct {
	// Key identifies the lists.
	Key string `json:"key"`
	listsearch.Result
	// Games counts its games, each once for every list that played it.
	Games int64 `json:"games"`
}

// isOutcomeOf reports whether a saved outcome belongs to the race with some key and number of lists.
func (f *finishedRace) isOutcomeOf(key string, lists int) bool {
	return f.Key == key && f.Winner >= 0 && f.Winner < lists
}

func (c *discoveryCheckpoint) isEmpty() bool { return len(c.Races) == 0 && len(c.Trials) == 0 }

func (d *discoverer) saveIfDue() error { return saveIfDue(d.output, d.checkpoint) }

// raceLists returns the result of the search's next race. It plays only what the checkpoint lacks.
func (d *discoverer) raceLists(
	ctx context.Context, lists listsearch.Race, progress *stage,
) (listsearch.Result, error) {
	number := d.races
	d.races++
	key := shortHash(fmt.Sprint(lists.Lists))
	saved := d.checkpoint.Races
	isSaved := number < len(saved) && saved[number].isOutcomeOf(key, len(lists.Lists))
	if !isSaved {
		d.checkpoint.Races = saved[:number]
		finished, err := d.playRace(ctx, lists, number, progress)
		if err != nil {
			return listsearch.Result{}, err
		}
		finished.Key = key
		d.checkpoint.Races = append(d.checkpoint.Races, finished)
		d.checkpoint.Trials = nil
	}
	d.searchGames += d.checkpoint.Races[number].Games
	return d.checkpoint.Races[number].Result, nil
}

// raceSize returns the games of all the lists in a race together, and the most that one of them plays.
// Both follow the number of games on fresh dice, so that the search is about as precise as the figures.
func (d *discoverer) raceSize() (budget, maxGames int64) {
	const (
		// With this limit on the games that count, no race comes near the highest game number.
		mostGames       = 1_000_000_000
		maxGamesDivisor = 4
		leastMaxGames   = 16 * folds
	)
	games := min(d.config.Games, mostGames)
	return games, max(games/maxGamesDivisor, leastMaxGames)
}

// playRace plays the race of some number, counted from 0. Each race has dice of its own, so that a list
// which won one by luck has no advantage in the next.
func (d *discoverer) playRace(
	ctx context.Context, lists listsearch.Race, number int, progress *stage,
) (finishedRace, error) {
	budget, maxGames := d.raceSize()
	firstGame := 1 + int64(number)*maxGames
	rounds := &journal{Trials: d.checkpoint.Trials}
	var finished finishedRace

	playRound := func(candidates []int, played, games int64) ([]foldSums, error) {
		var racing []listsearch.List
		for _, candidate := range candidates {
			racing = append(racing, lists.Lists[candidate])
		}
		roundsDone := float64(rounds.position)
		key := shortHash(fmt.Sprint(racing, firstGame+played, games))
		round := rounds.next(trialShape{key: key, candidates: len(racing), folds: folds, games: games})
		finished.Games += games * int64(len(racing))
		d.checkpoint.Trials = rounds.Trials
		if round.Played == games {
			return round.Sums, nil
		}
		onShare := func(share float64) { progress.showRace(lists, roundsDone+share) }
		err := d.playLists(ctx, racing, round, firstGame+played, games, onShare)
		return round.Sums, err
	}

	const holder = 0 // If the race has a best list so far, that is its first.
	r := &race{
		candidates: len(lists.Lists),
		untuned:    holder,
		unit:       d.goal.unit(),
		maxGames:   maxGames,
		budget:     budget,
		play:       playRound,
	}
	if err := r.runHalving(lists.HasHolder); err != nil {
		return finished, err
	}
	finished.Winner = r.leader
	finished.IsClearGain = lists.HasHolder && r.gap(holder).isBehind(criticalT(alpha/2))
	return finished, nil
}

// listsPerExperiment bounds the memory that a round's players take, however many lists it has.
const listsPerExperiment = 64

// playLists finishes a round, in which some lists play a range of games. After each block of games it
// tells onShare what share of the round is done, and saves the checkpoint if that is due.
//
// An experiment's workers each take a block of games, and an early round has hundreds of lists but
// less than one block. So the lists are played as several experiments, side by side.
func (d *discoverer) playLists(
	ctx context.Context, lists []listsearch.List, round *trial, firstGame, games int64, onShare func(float64),
) error {
	workers := d.Workers
	if workers == 0 {
		workers = runtime.GOMAXPROCS(0)
	}
	parts := slices.Collect(slices.Chunk(lists, listsPerExperiment))
	sideBySide := min(workers, len(parts))
	workersEach := min((workers+sideBySide-1)/sideBySide, limits.MaxWorkers)

	// A round's parts are kept as a journal's trials are, so that only those of the right shape are used.
	saved := &journal{Trials: round.Parts}
	var played int64 // once for each list
	for _, part := range parts {
		result := saved.next(trialShape{candidates: len(part), folds: folds, games: games})
		played += result.Played * int64(len(part))
	}
	round.Parts = saved.Trials[:len(parts)]
	showProgress := func() { onShare(float64(played) / float64(games*int64(len(lists)))) }
	showProgress()

	var mutex sync.Mutex // guards the checkpoint, and played
	addBlock := func(result *trial, block *blocks.Block) error {
		mutex.Lock()
		defer mutex.Unlock()
		result.add(block, d.goal)
		_, count := block.Games()
		played += int64(count * len(result.Sums))
		showProgress()
		return d.saveIfDue()
	}

	defer d.config.Game.Close()
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(sideBySide)
	var buildErr error
	for i, result := range round.Parts {
		if result.Played == games {
			continue
		}
		// A builder is not safe for concurrent use, but its experiments are.
		var experiment *sim.Experiment
		experiment, buildErr = d.experimentOf(groupCtx, parts[i])
		if buildErr != nil {
			break
		}
		options := blocks.Options{
			Workers: workersEach,
			OnBlock: func(block *blocks.Block) error { return addBlock(result, block) },
		}
		group.Go(func() error {
			tally := experiment.NewTally(d.config.Seed, firstGame+result.Played)
			return experiment.Play(groupCtx, tally, games-result.Played, options)
		})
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
func (d *discoverer) experimentOf(ctx context.Context, lists []listsearch.List) (*sim.Experiment, error) {
	lineup := strategies.Lineup{Opponents: d.lineup.Opponents, Exact: new(false)}
	for i, list := range lists {
		name := d.lineup.Strategies[0].Name + " with list " + strconv.Itoa(i+1)
		lineup.Strategies = append(lineup.Strategies, d.strategyWith(list, name))
	}
	// The options ask for no games, and so for no decision tables: most lists are dropped before one would pay.
	return d.config.Game.Experiment(ctx, lineup, d.PlayerOptions)
}
