package main

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
)

// checkGamesCSV refuses --games-csv and --with-wins where they cannot be followed, or would lose a file.
func (r *runCommand) checkGamesCSV() error {
	switch {
	case r.gamesCSV == "" && r.withWins:
		return refuse("--with-wins adds columns to the file of --games-csv, so it needs that flag too")
	case r.gamesCSV == "":
		return nil
	case r.several:
		return refuse("--games-csv holds one experiment's games; name one config")
	case r.json && r.rowsTakeOutput():
		return refuse("--games-csv and --json cannot both have standard output")
	case r.flags.options.Force || r.streamAt(r.gamesCSV) != nil:
		return nil
	}
	return store.CheckGamesFile(r.gamesCSV)
}

// rowsTakeOutput reports whether the games' rows go to standard output, which then has nothing else.
func (r *runCommand) rowsTakeOutput() bool { return r.streamAt(r.gamesCSV) == r.out }

// streamAt returns standard output or standard error if a path, such as /dev/stdout, leads to it.
// The shell may have sent the stream to a file, which is then neither to be emptied nor replaced.
func (c *console) streamAt(path string) io.Writer {
	target, err := os.Stat(path)
	if err != nil {
		return nil
	}
	for _, stream := range []io.Writer{c.out, c.notices.out} {
		file, isFile := stream.(*os.File)
		if !isFile {
			continue
		}
		if info, err := file.Stat(); err == nil && os.SameFile(info, target) {
			return stream
		}
	}
	return nil
}

// playWithCSV is play, with the file of --games-csv open if one was asked for.
func (r *runCommand) playWithCSV(ctx context.Context, run *job.Run) error {
	if r.gamesCSV == "" {
		return r.play(ctx, run)
	}
	if stream := r.streamAt(r.gamesCSV); stream != nil {
		run.GamesCSV = stream
		return r.play(ctx, run)
	}
	if isAmongResults(r.gamesCSV, run.Dir) {
		return refuse("--games-csv: the results need the name %s; choose another", r.gamesCSV)
	}
	file, err := store.OpenGamesFile(r.gamesCSV)
	if err != nil {
		return err
	}
	run.GamesCSV = file
	playErr := r.play(ctx, run)
	if playErr != nil && file.ReplacesFile() {
		run.Notice("%s is left as it was.", r.gamesCSV)
	}
	return errors.Join(playErr, file.Finish(playErr == nil))
}

// isAmongResults reports whether a path is that of a file which a run may write to its folder.
func isAmongResults(path, dir string) bool {
	// Some file systems ignore case.
	return store.IsResultFile(strings.ToLower(filepath.Base(path))) && store.SameFile(filepath.Dir(path), dir)
}
