package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/sim"
)

// Run is one config on its way into one folder.
type Run struct {
	Config *configs.Config
	Dir    string
	Shard  store.Shard
	// GamesCSV, unless nil, takes a row for each game.
	GamesCSV io.Writer
	*Options

	folder *store.Folder
	files  store.Files
	record store.Run
	// saved is how many of this run's games the folder holds.
	saved       int64
	begun, safe bool
}

// Check finds, without playing, whatever would keep the run from starting.
func (r *Run) Check() error {
	if _, err := r.open(); err != nil {
		return err
	}
	return r.folder.Close()
}

// open locks the folder, and returns the record that it holds of this experiment, if any.
func (r *Run) open() (stored *store.Run, err error) {
	c := r.Config
	lineup, err := c.Lineup()
	switch {
	case err != nil:
		return nil, err
	case r.Shard.Count > 0 && c.Until > 0:
		return nil, store.Refuse("until cannot be used with --shard: a slice cannot know when the whole run is precise enough")
	case r.Shard.Count > c.Games:
		return nil, store.Refuse("%d games cannot be cut into %d shards", c.Games, r.Shard.Count)
	}
	if err := errors.Join(lineup.CheckPrograms(r.Players), r.Charts.Check(lineup.Names())); err != nil {
		return nil, err
	}
	if r.folder, r.files, err = Open(r.Dir, c); err != nil {
		return nil, err
	}
	r.record = store.Run{Experiment: c.Identity(), Players: c.Game.Version(), Games: c.Games, Until: c.Until, Shard: r.Shard}
	if r.Shard.Count == 1 {
		r.record.Shard = store.Shard{}
	}
	if r.Force {
		return nil, nil //nolint:nilnil // There is nothing to go on from.
	}
	if stored, err = store.Read[store.Run](r.Dir, store.TallyFile); err == nil {
		err = r.canFollow(stored)
	}
	if err != nil {
		_ = r.folder.Close() // The refusal says more.
		return nil, store.Refuse("%v; choose another folder with --out, or start afresh there with --force", err)
	}
	return stored, nil
}

// canFollow says why playing on from a stored run would not give the bytes of a fresh one.
func (r *Run) canFollow(stored *store.Run) error {
	if r.folder.Has(store.SearchFile) {
		return fmt.Errorf("%s holds a tuning", r.Dir)
	}
	if stored == nil {
		return nil
	}
	first, count := r.Shard.Range(r.Config.Games)
	from, played := stored.Tally.Games()
	switch {
	case stored.Experiment != r.record.Experiment:
		return fmt.Errorf("%s holds the results of another experiment", r.Dir)
	case from != first:
		return fmt.Errorf("%s holds another slice of this experiment, from game %d", r.Dir, from)
	case played > count:
		return fmt.Errorf("%s holds %d games of this experiment, more than the %d asked for", r.Dir, played, count)
	case r.record.Until > stored.Until && played > firstCheck:
		return fmt.Errorf("%s holds a run that may have gone past the precision asked for", r.Dir)
	}
	return nil
}

// Play plays what is left and writes the results. If it is cut short, it saves and
// returns what is finished along with the error.
func (r *Run) Play(ctx context.Context) (*report.Results, error) {
	stored, err := r.open()
	if err != nil {
		return nil, err
	}
	defer r.folder.Close()
	defer r.Config.Game.Close()
	if err := r.takeOver(stored); err != nil {
		return nil, err
	}

	playing := r.play(ctx)
	if r.record.Tally == nil {
		return nil, playing
	}
	_, played := r.record.Tally.Games()
	if r.record.Finished = playing == nil; played == 0 || played < r.saved {
		return nil, playing
	}
	results := report.NewResults(&r.record, r.files[store.ConfigFile])
	if err = r.save(); err == nil {
		err = Publish(ctx, r.folder, results, r.Options, playing != nil || r.record.Shard.Count > 0)
	}
	if errors.Is(playing, context.Canceled) {
		// Failing to save matters more than having been interrupted.
		return results, cmp.Or(err, playing)
	}
	return results, cmp.Or(playing, err)
}

// takeOver decides what becomes of a stored run.
func (r *Run) takeOver(stored *store.Run) error {
	if stored == nil {
		return nil
	}
	_, played := stored.Tally.Games()
	switch {
	case r.Config.HasPrograms() && !r.Resume:
		r.Notice("Starting afresh, since a bot may have changed; --resume would go on from saved games. The %s saved before are in %s.",
			report.Count(played), store.PreviousTallyFile)
		data, err := store.Seal(stored)
		if err != nil {
			return err
		}
		return r.folder.Write(store.Files{store.PreviousTallyFile: data})
	case r.GamesCSV != nil:
		r.Notice("Playing from the first game again, since --games-csv needs every row.")
	case r.done(stored.Tally):
		r.Notice("%s already holds these %s games; --force plays them again.", r.Dir, report.Count(played))
		r.record.Tally = stored.Tally
	default:
		r.Notice("Resuming after the %s games saved in %s.", report.Count(played), r.Dir)
		r.record.Tally = stored.Tally
	}
	r.saved = played
	return nil
}

// firstCheck is the first count of games at which `until` looks at the intervals.
const firstCheck = 100_000

// nextCheck returns the first such count that is at least n. Each is a tenth above the last.
func nextCheck(n int64) int64 {
	check := int64(firstCheck)
	for check < n {
		check += check / 10_000 * 1000
	}
	return check
}

func (r *Run) done(tally *sim.Tally) bool {
	_, played := tally.Games()
	_, count := r.Shard.Range(r.Config.Games)
	return played == count || r.record.Until > 0 && played == nextCheck(played) && store.Precise(tally.Summary(), r.record.Until)
}

func (r *Run) play(ctx context.Context) error {
	if r.record.Tally != nil && r.done(r.record.Tally) {
		return nil
	}
	c, players := r.Config, r.Players
	first, count := r.Shard.Range(c.Games)
	players.Games = count
	lineup, _ := c.Lineup() // open has checked it.
	defer r.Progress.Stop()
	r.Progress.Start("preparing players", 0, -1)
	experiment, err := c.Game.Experiment(ctx, lineup, players)
	if err != nil {
		return err
	}
	if r.record.Tally == nil {
		r.record.Tally = experiment.NewTally(c.Seed, first)
	}
	tally, due := r.record.Tally, r.Timer()
	_, played := tally.Games()
	r.Progress.Start("games", played, count)
	rows := newGameRows(r.GamesCSV, lineup.Names())
	options := sim.Options{Workers: r.Workers, OnBlock: func(b *sim.Block) error {
		_, played = tally.Games()
		r.Progress.Set(played)
		if err := rows.write(b); err != nil || !due() || played < r.saved {
			return err
		}
		return r.save()
	}}
	for !r.done(tally) {
		goal := count
		if c.Until > 0 {
			goal = min(count, nextCheck(played+1))
		}
		if err := experiment.Play(ctx, tally, goal-played, options); err != nil {
			return err
		}
	}
	return nil
}

// save writes the checkpoint. The first also writes the config, and clears out any other experiment.
func (r *Run) save() error {
	if !r.begun {
		if err := Begin(r.folder, r.files, r.Force); err != nil {
			return err
		}
		r.begun = true
	}
	err := Save(r.folder, &r.record)
	r.safe = err == nil
	return err
}

// Saved reports whether the last attempt to save the run's games succeeded.
func (r *Run) Saved() bool { return r.safe }
