package tune

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"fivedice/internal/blocks"
	"fivedice/internal/configfile"
	"fivedice/internal/limits"
	"fivedice/sim"
	"fivedice/strategies"
)

// trialRequest asks for the games of one trial.
type trialRequest struct {
	// config has the candidates as its strategies.
	config *configfile.Config
	// firstGame and games are the range to play.
	firstGame, games int64
	// folds is the number of sums to keep for each candidate.
	folds int
	// keepTally keeps the full statistics as well.
	keepTally bool
	// mostGamesToPrepareFor, unless 0, limits the games for which the players build their tables.
	mostGamesToPrepareFor int64
	// onPlayed is told how many of the games are finished: before the first is played, and after each block.
	onPlayed func(games int64)
}

// key identifies a trial in the journal. It must never change, or saved trials would be played again.
func (r trialRequest) key() string {
	return shortHash(fmt.Sprint(r.config.Identity(), r.firstGame, r.games))
}

func shortHash(text string) string {
	const hashBytes = 8
	hash := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", hash[:hashBytes])
}

// playTrial returns a finished trial. It plays only the games that the journal lacks.
func (s *searcher) playTrial(ctx context.Context, request trialRequest) (*trial, error) {
	lineup, err := lineupOf(request.config)
	if err != nil {
		return nil, err
	}
	candidates := len(lineup.Strategies)
	result := s.checkpoint.next(trialShape{
		key: request.key(), candidates: candidates, folds: request.folds, games: request.games, hasTally: request.keepTally,
	})
	s.gamesPlayed += request.games * int64(candidates)
	if result.Played == request.games {
		return result, nil
	}

	if !request.keepTally {
		// These cost time, and show only in a tally.
		lineup.Exact = new(false)
		lineup.Regret = false
	}
	players := s.PlayerOptions
	players.Games = min(request.games, cmp.Or(request.mostGamesToPrepareFor, request.games))
	defer request.config.Game.Close()
	experiment, err := request.config.Game.Experiment(ctx, lineup, players)
	if err != nil {
		return nil, err
	}
	request.onPlayed(result.Played)
	return result, s.finish(ctx, experiment, request, result, s.Workers)
}

// finish adds to a trial the games that it lacks. Several trials may be finished at once.
func (s *searcher) finish(
	ctx context.Context, experiment *sim.Experiment, request trialRequest, result *trial, workers int,
) error {
	tally := cmp.Or(result.Tally, experiment.NewTally(request.config.Seed, request.firstGame+result.Played))
	if request.keepTally {
		result.Tally = tally
	}
	onBlock := func(block *blocks.Block) error {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		result.add(block, s.goal)
		request.onPlayed(result.Played)
		return s.saveIfDue()
	}
	return experiment.Play(ctx, tally, request.games-result.Played, blocks.Options{Workers: workers, OnBlock: onBlock})
}

// mostGamesForTables limits the games for which the strategies of a discovery or an explanation build decision
// tables. Those for more would take hundreds of megabytes each.
const mostGamesForTables = 100_000

// playFresh plays a search's final config in full, and returns its trial, with a tally.
func (s *searcher) playFresh(
	ctx context.Context, final *configfile.Config, label string, mostGamesToPrepareFor int64,
) (*trial, error) {
	return s.playTrial(ctx, trialRequest{
		config:                final,
		firstGame:             1,
		games:                 final.Games,
		folds:                 folds,
		keepTally:             true,
		mostGamesToPrepareFor: mostGamesToPrepareFor,
		onPlayed:              (&stage{bar: s.Progress, label: label, total: final.Games}).show,
	})
}

// pick returns the elements at some indices.
func pick[E any](from []E, indices []int) []E {
	var picked []E
	for _, index := range indices {
		picked = append(picked, from[index])
	}
	return picked
}

// roundsAsTrials plays each round of a race of points as a trial, so that the journal keeps it.
// The race begins at firstGame.
func (t *tuner) roundsAsTrials(ctx context.Context, points [][]string, firstGame int64, racing *stage) roundFunc {
	var spent int64 // the games of the earlier rounds, once for each candidate
	return func(candidates []int, played, games int64) ([]foldSums, error) {
		var sums []foldSums
		// With the plain player, the candidates can be one more than an experiment holds.
		for part := range slices.Chunk(candidates, limits.MaxStrategies) {
			config, err := t.config.With(pick(points, part))
			if err != nil {
				return nil, err
			}
			result, err := t.playTrial(ctx, trialRequest{
				config:    config,
				firstGame: firstGame + played,
				games:     games,
				folds:     folds,
				onPlayed:  func(played int64) { racing.show(spent + played*int64(len(part))) },
			})
			if err != nil {
				return nil, err
			}
			spent += games * int64(len(part))
			sums = append(sums, result.Sums...)
		}
		return sums, nil
	}
}

// lineupOf returns a config's lineup, in which each strategy has a name of its own. A candidate's name
// lists its values, but a long name is cut short, and may lose the only value that sets it apart.
func lineupOf(config *configfile.Config) (strategies.Lineup, error) {
	lineup, err := config.Lineup()
	uses := map[string]int{}
	for i, strategy := range lineup.Strategies {
		uses[strategy.Name]++
		if uses[strategy.Name] > 1 {
			lineup.Strategies[i].Name = fmt.Sprintf("%s (%d)", strategy.Name, uses[strategy.Name])
		}
	}
	return lineup, err
}

// add counts a block of games. A game's fold is its number modulo the number of folds.
func (t *trial) add(block *blocks.Block, goal goal) {
	first, count := block.Games()
	for candidate, sums := range t.Sums {
		fold := int(first % int64(len(sums)))
		for game := range count {
			sums[fold] += goal.objective(block, candidate, game)
			fold = (fold + 1) % len(sums)
		}
	}
	t.Played += int64(count)
}
