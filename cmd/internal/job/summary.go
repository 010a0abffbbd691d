package job

import (
	"cmp"
	"context"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
)

// DrawSummary is Draw for a bare summary in a file, which it leaves as it is. Dir is the file's folder.
func (r *Redraw) DrawSummary(ctx context.Context, path string) (*answer.Results, error) {
	summary, err := store.ReadSummary(path)
	if err != nil {
		return nil, err
	}
	results := &answer.Results{Summary: summary, Title: r.Title}
	if err := r.Charts.Check(results.Names()); err != nil {
		return nil, err
	}
	out := cmp.Or(r.Out, r.Dir)
	// The page would stand beside games that are not its own.
	if store.HoldsGames(out) {
		return nil, store.Refuse("%s holds saved games; to draw those, name the folder, and to draw %s, choose another with --out", out, path)
	}
	output, err := lock(Plan[store.Run]{Dir: out}, r.Options)
	if err != nil {
		return nil, err
	}
	defer output.Close()
	if err := output.folder.Check(pageFile); err != nil {
		return nil, err
	}
	full, warnings := results.Full(r.Charts)
	return results, output.publishAnswer(ctx, full, warnings)
}
