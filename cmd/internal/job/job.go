// Package job plays a config into a results folder: from the start, from a
// checkpoint, or as one shard. It also merges shards.
package job

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/strategies"
)

// Options is how a config is played. None of it changes a result.
type Options struct {
	Workers int
	// Force replaces whatever results the folder holds.
	Force bool
	// Resume goes on from a checkpoint even if outside programs play.
	Resume  bool
	Players strategies.Options
	Charts  report.Options

	// Notices takes lines for the user; Progress hears of games played.
	Notices  io.Writer
	Progress Progress
	// SaveEvery is the time between checkpoints.
	SaveEvery time.Duration
}

// Progress shows how far some work has come.
type Progress interface {
	Start(label string, done, total int64)
	Set(done int64)
	Stop()
}

// Notice tells the user something.
func (o *Options) Notice(format string, args ...any) { fmt.Fprintf(o.Notices, format+"\n", args...) }

// Timer returns a function that reports when a checkpoint is due.
func (o *Options) Timer() func() bool {
	last := time.Now()
	return func() bool {
		if time.Since(last) < o.SaveEvery {
			return false
		}
		last = time.Now()
		return true
	}
}

// FolderName returns NAME-HASH. The hash covers the experiment and whatever else is given.
func FolderName(c *configs.Config, more string) string {
	const longest = 50 // runes, of up to four bytes
	name := []rune(strings.Trim(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || r == '_' {
			return r
		}
		return '-'
	}, c.Name), "-"))
	if len(name) == 0 {
		name = []rune("experiment")
	}
	sum := sha256.Sum256(fmt.Append(nil, c.Identity(), c.Games, c.Until, more))
	return fmt.Sprintf("%s-%x", string(name[:min(len(name), longest)]), sum[:4])
}

// Open opens a folder for a config, and refuses one where the results would replace someone else's files.
func Open(dir string, c *configs.Config) (*store.Folder, store.Files, error) {
	files, err := c.Files()
	if err != nil {
		return nil, nil, err
	}
	folder, err := store.Open(dir)
	if err != nil {
		return nil, nil, err
	}
	if err := folder.Check(slices.Concat(slices.Sorted(maps.Keys(files)), report.MainFiles, []string{store.TallyFile})...); err != nil {
		_ = folder.Close() // The refusal says more.
		return nil, nil, err
	}
	return folder, files, nil
}

// Save writes a run's record, and removes whatever followed from an earlier one.
func Save(folder *store.Folder, run *store.Run) error {
	data, err := store.Seal(run)
	if err != nil {
		return err
	}
	if err := folder.Write(store.Files{store.TallyFile: data}); err != nil {
		return err
	}
	return folder.KeepOnly(store.IsSource)
}

// Publish writes all that follows from a run: its summary and, unless quick, the charts and the page.
func Publish(ctx context.Context, folder *store.Folder, results *report.Results, options *Options, quick bool) error {
	files, err := results.Summaries()
	if err != nil {
		return err
	}
	if err := folder.Write(files); err != nil || quick || results.Games == 0 {
		return err
	}
	drawn, warnings, err := results.Draw(ctx, options.Charts)
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		options.Notice("warning: %s", warning)
	}
	return folder.Write(drawn)
}

// Begin writes a config's files, after clearing out all earlier results if asked.
func Begin(folder *store.Folder, config store.Files, clearOut bool) error {
	if err := folder.KeepOnly(func(string) bool { return !clearOut }); err != nil {
		return err
	}
	return folder.Write(config)
}

// Resumer names the command that goes on from a config's saved progress.
func Resumer(c *configs.Config) string {
	if c.HasPrograms() {
		return "the same command with --resume"
	}
	return "the same command"
}
