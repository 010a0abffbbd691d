package job

import (
	"context"
	"path/filepath"
	"slices"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/internal/replay"
	"fivedice/internal/spelling"
	"fivedice/strategies"
)

// Replayed is one game of a saved run.
type Replayed struct {
	// Results are those of the whole run.
	Results *answer.Results
	// Game is the game, with its moves valued.
	Game *replay.Replay
	// Written is the same game as a person would write it down, with its rules.
	Written *games.Written
	// ModelFile is the path of the folder's copy of the strategy's model. It is empty if the strategy has none.
	ModelFile string
}

// Replay plays one game of a saved run again. The request's strategy may be empty if the run has
// only one, and its seed is ignored. Nothing is written.
func Replay(
	ctx context.Context, dir string, request replay.Request, players strategies.Options,
) (*Replayed, error) {
	run, err := store.ReadRun(dir)
	if err != nil {
		return nil, err
	}
	if search, configFile := run.Search(); search != "" {
		return nil, store.Refuse("%s holds %s; run its %s, and replay that run", dir, search, configFile)
	}
	config, err := configfile.Load(configs.BuiltIns, filepath.Join(dir, store.ConfigFile), configfile.Flags{})
	if err != nil {
		return nil, err
	}
	defer config.Game.Close()
	lineup, err := config.LineupKeeping(strategyNames(run))
	if err != nil {
		return nil, err
	}
	if err := checkSameGames(dir, run, config); err != nil {
		return nil, err
	}

	names := lineup.Names()
	if request.Strategy == "" && len(names) == 1 {
		request.Strategy = names[0]
	}
	if err := checkRequest(request, run, names); err != nil {
		return nil, err
	}
	if config.HasPrograms() {
		if err := checkSameBots(ctx, dir, run, config, players); err != nil {
			return nil, err
		}
	}
	request.Seed = config.Seed
	request.Tally = run.Tally
	replay, err := config.Game.Replay(ctx, lineup, request, players)
	if err != nil {
		return nil, err
	}
	files, err := config.Files()
	if err != nil {
		return nil, err
	}
	replayed := &Replayed{
		Results: newResults(run, dir, files, config),
		Game:    replay,
		Written: &games.Written{Game: config.Game, Turns: replay.Written},
	}
	strategy := lineup.Strategies[slices.Index(names, request.Strategy)]
	if name := nameOfModel(strategy.Model, files); name != "" {
		replayed.ModelFile = filepath.Join(dir, name)
	}
	return replayed, nil
}

// checkSameGames refuses a folder whose config would not play the games of its run again.
func checkSameGames(dir string, run *store.Run, config *configfile.Config) error {
	switch {
	case isConfigOf(run, config):
		return nil
	case wasChanged(dir, run, config):
		return changedConfig(dir)
	}
	return store.Refuse("the version of fivedice that made %s played its config otherwise, "+
		"so its games cannot be played again", dir)
}

// checkSameBots refuses a run whose bots have been changed since.
func checkSameBots(
	ctx context.Context, dir string, run *store.Run, config *configfile.Config, players strategies.Options,
) error {
	lineup, _ := config.LineupKeeping(strategyNames(run)) // It has been played, so it is not too large.
	if botsDiffer(run.BotFiles, botFiles(lineup)) {
		return changedBot(dir)
	}
	if err := lineup.CheckPrograms(players); err != nil {
		return err
	}
	experiment, err := config.Game.Experiment(ctx, lineup, players)
	if err != nil {
		return err
	}
	return checkBotsPlayAlike(ctx, dir, experiment, run.Tally)
}

// checkRequest refuses a strategy or a game that the run does not have.
func checkRequest(request replay.Request, run *store.Run, names []string) error {
	first, played := run.Tally.Games()
	last := first + played - 1
	switch {
	case request.Strategy == "":
		return store.Refuse("replay needs --strategy, one of %q", names)
	case !slices.Contains(names, request.Strategy):
		return store.Refuse("--strategy: %v", spelling.Unknown("strategy", request.Strategy, names))
	case request.Game < first || request.Game > last:
		return store.Refuse("--game must be one of this run's, %d to %d", first, last)
	}
	return nil
}
