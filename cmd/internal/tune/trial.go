package tune

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"fivedice/cmd/internal/job"
	"fivedice/internal/blocks"
	"fivedice/internal/configfile"
	"fivedice/internal/limits"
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
func (t *tuner) playTrial(ctx context.Context, request trialRequest) (*trial, error) {
	lineup, err := lineupOf(request.config)
	if err != nil {
		return nil, err
	}
	result := t.journal.next(request.shape(len(lineup.Strategies)))
	t.gamesPlayed += request.games * int64(len(lineup.Strategies))
	player := trialPlayer{Options: t.Options, goal: t.goal, gamesToPrepareFor: request.games, saveIfDue: t.saveIfDue}
	return player.finish(ctx, request, lineup, result)
}

func (t *tuner) saveIfDue() error { return saveIfDue(t.output, t.journal) }

// shape returns what a saved trial must match to stand for this one.
func (r trialRequest) shape(candidates int) trialShape {
	return trialShape{key: r.key(), candidates: candidates, folds: r.folds, games: r.games, hasTally: r.keepTally}
}

// trialPlayer plays the games of trials.
type trialPlayer struct {
	*job.Options
	goal goal
	// gamesToPrepareFor is the players' strategies.Options.Games.
	gamesToPrepareFor int64
	// saveIfDue is called after each block of games.
	saveIfDue func() error
}

// finish adds to a trial the games that it lacks, and returns it. The lineup is that of the request's config.
func (t trialPlayer) finish(
	ctx context.Context, request trialRequest, lineup strategies.Lineup, result *trial,
) (*trial, error) {
	config := request.config
	if result.Played == request.games {
		return result, nil
	}

	if !request.keepTally {
		// These cost time, and show only in a tally.
		lineup.Exact = new(false)
		lineup.Regret = false
	}
	players := t.PlayerOptions
	players.Games = t.gamesToPrepareFor
	defer config.Game.Close()
	experiment, err := config.Game.Experiment(ctx, lineup, players)
	if err != nil {
		return nil, err
	}
	tally := result.Tally
	if tally == nil {
		tally = experiment.NewTally(config.Seed, request.firstGame+result.Played)
	}
	if request.keepTally {
		result.Tally = tally
	}

	request.onPlayed(result.Played)
	onBlock := func(block *blocks.Block) error {
		result.add(block, t.goal)
		request.onPlayed(result.Played)
		return t.saveIfDue()
	}
	options := blocks.Options{Workers: t.Workers, OnBlock: onBlock}
	if err := experiment.Play(ctx, tally, request.games-result.Played, options); err != nil {
		return nil, err
	}
	return result, nil
}

// roundsAsTrials plays each round of a race as a trial, so that the journal keeps it. The race begins
// at firstGame. configOf returns a config whose strategies are the given candidates, in their order.
func (t *tuner) roundsAsTrials(
	ctx context.Context, configOf func(candidates []int) (*configfile.Config, error), firstGame int64, racing *stage,
) roundFunc {
	var spent int64 // the games of the earlier rounds, once for each candidate
	return func(candidates []int, played, games int64) ([]foldSums, error) {
		var sums []foldSums
		// With the plain player, the candidates can be one more than an experiment holds.
		for part := range slices.Chunk(candidates, limits.MaxStrategies) {
			config, err := configOf(part)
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
