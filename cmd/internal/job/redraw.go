package job

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
)

// Redraw makes a run's summaries, charts and page again from its tally, without playing.
type Redraw struct {
	// Dir is the results folder.
	Dir string
	// Out, unless empty, is another folder to draw in. It gets a copy of the tally, the config and
	// the models, so that it is a results folder too. Dir is then only read.
	Out string
	// Title, unless empty, replaces the config's title in the folder that is drawn in.
	Title string
	*Options
}

// Draw writes the files, and returns the results that they show.
func (r *Redraw) Draw(ctx context.Context) (*answer.Results, error) {
	if r.Out == "" || store.SameFile(r.Out, r.Dir) {
		return r.drawInPlace(ctx)
	}
	return r.drawElsewhere(ctx)
}

func (r *Redraw) drawInPlace(ctx context.Context) (*answer.Results, error) {
	// Locking creates the folder, so a mistyped one has to be caught first.
	if _, err := store.ReadRun(r.Dir); err != nil {
		return nil, err
	}
	output, err := lock(Plan[store.Run]{Dir: r.Dir}, r.Options)
	if err != nil {
		return nil, err
	}
	defer output.Close()

	// Another process may have saved more games before the lock was taken.
	saved, err := r.read(r.Dir)
	if err != nil {
		return nil, err
	}
	if config := saved.files[store.ConfigFile]; r.Title != "" && config != nil {
		if err := output.write(store.Files{store.ConfigFile: config}); err != nil {
			return nil, err
		}
	}
	return saved.results, output.Publish(ctx, saved.results)
}

// drawElsewhere takes no lock on the saved folder, which may be read-only. Its files are written
// atomically, so they are whole even while a run goes on there.
func (r *Redraw) drawElsewhere(ctx context.Context) (*answer.Results, error) {
	source, err := r.read(r.Out)
	if err != nil {
		return nil, err
	}
	run := source.run
	if _, foundFile := run.Search(); foundFile != "" {
		if err := addFoundConfig(source.files, r.Dir, foundFile); err != nil {
			return nil, err
		}
	}
	output, err := Open(Plan[store.Run]{
		Dir:            r.Out,
		Config:         source.files,
		Experiment:     source.config,
		CheckpointFile: store.TallyFile,
		Conflict: func(saved *store.Run) error {
			switch {
			case saved.Experiment != run.Experiment || saved.Shard != run.Shard, botsDiffer(saved.BotFiles, run.BotFiles):
				return AnotherExperiment(r.Out)
			case saved.Played() > run.Played():
				return fmt.Errorf("%s holds more games of this experiment than %s", r.Out, r.Dir)
			}
			return nil
		},
	}, r.Options)
	if err != nil {
		return nil, err
	}
	defer output.Close()
	if err := output.SaveRun(run); err != nil {
		return nil, err
	}
	return source.results, output.Publish(ctx, source.results)
}

// addFoundConfig adds to a search's files the config that it found. A symbolic link is left out, since it
// could lead to any file.
func addFoundConfig(files store.Files, dir, name string) error {
	path := filepath.Join(dir, name)
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil && info.Mode().IsRegular() {
		files[name], err = os.ReadFile(path)
	}
	return err
}

// savedRun is what a results folder holds. Its config is nil if that cannot be read.
type savedRun struct {
	run     *store.Run
	config  *configfile.Config
	files   store.Files
	results *answer.Results
}

// read returns the saved run, with its results as they will be drawn in a folder.
// It refuses a run that cannot be drawn as the options ask.
func (r *Redraw) read(drawnIn string) (*savedRun, error) {
	run, err := store.ReadRun(r.Dir)
	if err != nil {
		return nil, err
	}
	if run.Played() == 0 {
		return nil, store.Refuse("%s holds no finished games", r.Dir)
	}
	files, config, err := readSavedConfig(r.Dir, run, r.Title, r.Options)
	if err != nil {
		return nil, err
	}
	results := newResults(run, drawnIn, files, config)
	results.Title = cmp.Or(r.Title, results.Title)
	return &savedRun{run: run, config: config, files: files, results: results}, r.Charts.Check(results.Names())
}
