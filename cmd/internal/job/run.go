package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
	"fivedice/internal/blocks"
	"fivedice/internal/configfile"
	"fivedice/sim"
	"fivedice/strategies"
)

// Run plays one config, or one shard of it, into one folder.
type Run struct {
	// Config is the experiment.
	Config *configfile.Config
	// Dir is the results folder.
	Dir string
	// Shard is the part of the games to play. The zero Shard is all of them.
	Shard store.Shard
	// GamesCSV, unless nil, takes a row for each game.
	GamesCSV io.Writer
	// WithWins adds the outcome at each strategy's table to those rows.
	WithWins bool
	*Options

	lineup strategies.Lineup
	output *Output[store.Run]
	record store.Run
	// gamesFound is how many games the folder held at the start. A run that plays them again
	// leaves that checkpoint alone until it has caught up.
	gamesFound int64
	// botsInDoubt is true while saved games wait for the check that their bots still play alike.
	botsInDoubt bool
	// saved is true if the latest attempt to save succeeded.
	saved bool
}

// Check finds, without playing, whatever would keep the run from starting.
func (r *Run) Check() error {
	if err := r.open(); err != nil {
		return err
	}
	return r.output.Close()
}

// Play plays the games that the folder lacks, and writes the results. If it is cut short, it saves
// the finished games, and returns their results along with the error. The results are nil if there
// is nothing new to show.
func (r *Run) Play(ctx context.Context) (*answer.Results, error) {
	if err := r.open(); err != nil {
		return nil, err
	}
	defer r.output.Close()
	defer r.Config.Game.Close()
	r.start()

	playErr := r.playRemainingGames(ctx)
	if !r.isWorthSaving() || r.botsInDoubt {
		return nil, playErr
	}
	r.record.Finished = playErr == nil
	results := r.output.Results(&r.record)
	writeErr := r.writeResults(ctx, results)
	if errors.Is(playErr, context.Canceled) {
		// Failing to save matters more than having been interrupted.
		return results, cmp.Or(writeErr, playErr)
	}
	return results, cmp.Or(playErr, writeErr)
}

// Saved reports whether the latest attempt to save the run's games succeeded.
func (r *Run) Saved() bool { return r.saved }

// open checks the run and locks its folder.
func (r *Run) open() error {
	config := r.Config
	lineup, err := config.Lineup()
	switch {
	case err != nil:
		return err
	case r.Shard.Count > 0 && config.Until > 0:
		return store.Refuse(
			"until cannot be used with --shard: a shard cannot know when the whole run is precise enough")
	case r.Shard.Count > config.Games:
		return store.Refuse("%s cannot be cut into %d shards", answer.Plural(config.Games, "game"), r.Shard.Count)
	case r.WithWins && len(lineup.Opponents) == 0 && lineup.Seats == 0:
		return store.Refuse("--with-wins needs a config with opponents or a tournament, as in opponents: [greedy]")
	}
	if err := errors.Join(lineup.CheckPrograms(r.PlayerOptions), r.Charts.Check(lineup.Names())); err != nil {
		return err
	}
	files, err := config.Files()
	if err != nil {
		return err
	}

	r.lineup = lineup
	r.record = store.Run{
		Experiment:     config.Identity(),
		PlayersVersion: config.Game.Version(),
		Games:          config.Games,
		Until:          config.Until,
		OnlyDiffs:      config.OnlyDiffs,
		BotFiles:       botFiles(lineup),
	}
	if !r.Shard.IsWhole() {
		r.record.Shard = r.Shard
	}
	r.output, err = Open(Plan[store.Run]{
		Dir:            r.Dir,
		Config:         files,
		Experiment:     config,
		CheckpointFile: store.TallyFile,
		HasBots:        config.HasPrograms(),
		Conflict:       r.conflict,
	}, r.Options)
	return err
}

// conflict says why going on from a saved run would not give the same bytes as a fresh one.
func (r *Run) conflict(saved *store.Run) error {
	first, count := r.Shard.Range(r.Config.Games)
	savedFirst, savedCount := saved.Tally.Games()
	mayStopSooner := r.record.Until > saved.Until || (r.record.Until > 0 && r.record.OnlyDiffs != saved.OnlyDiffs)
	switch {
	case saved.Experiment != r.record.Experiment:
		return AnotherExperiment(r.Dir)
	case savedFirst != first:
		return fmt.Errorf("%s holds another shard of this experiment, from game %d", r.Dir, savedFirst)
	case savedCount > count:
		return fmt.Errorf("%s holds %d games of this experiment, more than the %d asked for",
			r.Dir, savedCount, count)
	case mayStopSooner && savedCount > firstPrecisionCheck:
		return fmt.Errorf("%s holds a run that may have gone past the precision asked for", r.Dir)
	}
	return nil
}

// start takes over the saved games where it can, and tells the user what became of them.
func (r *Run) start() {
	if r.output.Start == StartFresh {
		return
	}
	saved := r.output.Saved
	games := answer.Plural(saved.Played(), "game")
	if r.output.Start == StartIgnoringCheckpoint {
		r.Notice("Starting afresh, since a bot may have changed; --resume would go on from the saved %s.", games)
		return
	}

	if !isArrangedFor(saved.Tally, r.lineup) {
		const arrangement = "seats the strategies, or measures their habits, otherwise than this config asks"
		if saved.Finished {
			r.output.IgnoreCheckpoint()
			r.Notice("Starting afresh, since the finished run in %s %s.", r.Dir, arrangement)
			return
		}
		r.lineup, _ = r.Config.LineupKeeping(strategyNames(saved)) // open has checked its size.
		r.Notice("The unfinished run in %s %s. It goes on as it began; --force starts afresh.", r.Dir, arrangement)
	}

	r.gamesFound = saved.Played()
	if r.GamesCSV != nil {
		r.Notice("Playing from the first game again, since --games-csv needs every row.")
		return
	}
	r.record.Tally = saved.Tally
	if botsDiffer(saved.BotFiles, r.record.BotFiles) {
		r.Notice("A bot's files have changed since the saved games, which replay therefore refuses; --force starts afresh.")
	}
	r.record.BotFiles = saved.BotFiles // They played the saved games, whatever has become of them.
	if r.isDone() {
		r.Notice("%s already holds this run of %s; --force plays it again.", r.Dir, games)
	} else {
		r.botsInDoubt = r.Config.HasPrograms()
		r.Notice("Resuming after the %s saved in %s.", games, r.Dir)
	}
}

// isArrangedFor reports whether a saved tally is arranged as a new one would be. A config's identity does
// not cover that, so an edit or another release can change it.
func isArrangedFor(tally *sim.Tally, lineup strategies.Lineup) bool {
	var over []string
	var added []bool
	for _, spec := range lineup.Strategies {
		over = append(over, spec.Over)
		added = append(added, spec.Added)
	}
	return tally.IsArrangedFor(over, added)
}

func strategyNames(run *store.Run) []string { return answer.NewResults(run).Names() }

// isDone reports whether all the games are played, or enough of them for the precision asked for.
func (r *Run) isDone() bool {
	played := r.record.Played()
	_, count := r.Shard.Range(r.Config.Games)
	if played == count {
		return true
	}
	checksPrecision := r.record.Until > 0 && played == nextPrecisionCheck(played)
	return checksPrecision && r.record.IsPrecise(r.record.Tally.Summary())
}

func (r *Run) playRemainingGames(ctx context.Context) error {
	if r.isDone() {
		return nil
	}
	first, count := r.Shard.Range(r.Config.Games)
	players := r.PlayerOptions
	players.Games = count
	r.Progress.Start("preparing players", 0, UnknownTotal)
	defer r.Progress.Stop()
	experiment, err := r.Config.Game.Experiment(ctx, r.lineup, players)
	if err != nil {
		return err
	}
	if r.output.Start == StartResumed {
		experiment = experiment.SeatedAs(r.output.Saved.Tally)
	}
	if r.botsInDoubt {
		if err := checkBotsPlayAlike(ctx, r.Dir, experiment, r.record.Tally); err != nil {
			return err
		}
		r.botsInDoubt = false
	}
	if r.record.Tally == nil {
		r.record.Tally = experiment.NewTally(r.Config.Seed, first)
	}

	r.Progress.Start("games", r.record.Played(), count)
	options := blocks.Options{Workers: r.Workers, OnBlock: r.blockHandler(), WinShares: r.WithWins}
	for !r.isDone() {
		played := r.record.Played()
		stopAt := count
		if r.Config.Until > 0 {
			stopAt = min(count, nextPrecisionCheck(played+1))
		}
		if err := experiment.Play(ctx, r.record.Tally, stopAt-played, options); err != nil {
			return err
		}
	}
	return nil
}

// blockHandler returns what is done after each block of games has entered the tally.
func (r *Run) blockHandler() func(*blocks.Block) error {
	var rows *gameRows
	if r.GamesCSV != nil {
		rows = &gameRows{out: r.GamesCSV, lineup: r.lineup, withWins: r.WithWins}
	}
	return func(block *blocks.Block) error {
		r.Progress.Set(r.record.Played())
		if rows != nil {
			if err := rows.write(block); err != nil {
				return err
			}
		}
		if r.output.CheckpointDue() && r.isWorthSaving() {
			return r.save()
		}
		return nil
	}
}

// isWorthSaving reports whether the run has some games, and no fewer than the folder held.
func (r *Run) isWorthSaving() bool {
	played := r.record.Played()
	return played > 0 && played >= r.gamesFound
}

func (r *Run) save() error {
	err := r.output.SaveCheckpoint(&r.record)
	r.saved = err == nil
	return err
}

// writeResults saves the run and publishes it. Only a whole, finished run gets charts and a page.
func (r *Run) writeResults(ctx context.Context, results *answer.Results) error {
	if err := r.save(); err != nil {
		return err
	}
	if r.record.Finished && r.Shard.IsWhole() {
		return r.output.Publish(ctx, results)
	}
	return r.output.PublishSummaries(results)
}
