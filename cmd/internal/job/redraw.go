package job

import (
	"context"

	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
)

// Redraw makes a folder's summaries, charts and page again from its tally, without playing.
func Redraw(ctx context.Context, dir string, options *Options) (*report.Results, error) {
	// Locking creates the folder, so a mistyped one has to be caught first.
	if _, err := store.ReadRun(dir); err != nil {
		return nil, err
	}
	output, err := lock(Plan[store.Run]{Dir: dir}, options)
	if err != nil {
		return nil, err
	}
	defer output.Close()

	// Another process may have saved more games before the lock was taken.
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
	return results, output.Publish(ctx, results)
}
