package job

import (
	"context"
	"path/filepath"
	"slices"

	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/strategies"
)

// Redraw writes everything that follows from a folder's tally again, without playing.
func Redraw(ctx context.Context, dir string, options *Options) (*report.Results, error) {
	// Reading first keeps a mistyped folder from being created.
	if _, err := store.ReadRun(dir); err != nil {
		return nil, err
	}
	folder, err := store.Open(dir)
	if err != nil {
		return nil, err
	}
	defer folder.Close()
	run, err := store.ReadRun(dir)
	if err != nil {
		return nil, err
	}
	files, err := store.ReadConfigFiles(dir)
	if err != nil {
		return nil, err
	}
	results := report.NewResults(run, files[store.ConfigFile])
	if results.Games == 0 {
		return nil, store.Refuse("%s holds no finished games", dir)
	}
	if err := options.Charts.Check(results.Names()); err != nil {
		return nil, err
	}
	return results, Publish(ctx, folder, results, options, false)
}

// Replay plays one game of a saved run again. An empty strategy is the only one, if there is just one.
func Replay(ctx context.Context, dir string, which strategies.Replayed, players strategies.Options) (*report.Results, *strategies.Replay, error) {
	run, err := store.ReadRun(dir)
	if err != nil {
		return nil, nil, err
	}
	if run.Tuning != nil {
		return nil, nil, store.Refuse("%s holds a tuning; run its tuned.yaml, and replay that run", dir)
	}
	c, err := configs.Load(filepath.Join(dir, store.ConfigFile), configs.Flags{})
	if err != nil {
		return nil, nil, err
	}
	defer c.Game.Close()
	lineup, err := c.Lineup()
	if err != nil {
		return nil, nil, err
	}
	names := lineup.Names()
	if which.Strategy == "" && len(names) == 1 {
		which.Strategy = names[0]
	}
	first, played := run.Tally.Games()
	switch {
	case c.Game.Version() != run.Players:
		err = store.Refuse("%s was played by another version of the players, so its games cannot be played again", dir)
	case c.Identity() != run.Experiment:
		err = store.Refuse("the config in %s has been changed since the run, so it would play other games", dir)
	case which.Strategy == "":
		err = store.Refuse("replay needs --strategy, one of %q", names)
	case !slices.Contains(names, which.Strategy):
		err = store.Refuse("--strategy: %v", strategies.Unknown("strategy", which.Strategy, names))
	case which.Game < first || which.Game >= first+played:
		err = store.Refuse("--game must be one of this run's, %d to %d", first, first+played-1)
	}
	if err != nil {
		return nil, nil, err
	}
	which.Seed = c.Seed
	replay, err := c.Game.Replay(ctx, lineup, which, players)
	return report.NewResults(run, nil), replay, err
}
