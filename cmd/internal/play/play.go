// Package play answers the page of the play command, and holds that page's files.
//
// The browser keeps the game, as a written game, and sends it with each request. So a [Table] has no state but
// what it has solved, and the same code serves behind the server and, as WebAssembly, in the site's workers.
// No request names a file, a model or a program.
package play

import (
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"

	"fivedice/cmd/internal/chart"
)

//go:embed web
var embedded embed.FS

// Files returns the page's static files.
func Files() fs.FS {
	files, _ := fs.Sub(embedded, "web") // That fails only for a malformed name.
	return files
}

// Table answers requests, several at once. The zero Table is ready.
type Table struct {
	// Offer, unless nil, goes to the page with the catalogue.
	Offer *Offer

	trials trials
	// kept has the latest rule sets first, under keeping.
	kept    []keptReferee
	keeping sync.Mutex
}

// ReadRequest reads a request from JSON.
func ReadRequest(r io.Reader) (Request, error) {
	var request Request
	decoder := json.NewDecoder(r)
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&request); err != nil {
		return request, fmt.Errorf("the request cannot be read: %w", err)
	}
	return request, nil
}

// Answer sends a request's replies, one at a time, until there are no more or the context ends.
// Its error is for the player to read.
func (t *Table) Answer(ctx context.Context, request Request, send func(Reply)) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("this is a fault in fivedice, and your game is kept: %v", cause)
		}
	}()
	switch {
	case request.Catalogue != nil:
		catalogue, err := t.catalogue()
		if err == nil {
			send(Reply{Catalogue: catalogue})
		}
		return err
	case request.Step != nil:
		step, err := t.step(ctx, request.Step)
		if err == nil {
			send(Reply{Step: step})
		}
		return err
	case request.Trial != nil:
		return t.trials.answer(ctx, request.Trial, send)
	}
	about := cmp.Or(request.Advice, request.Review, request.Prepare)
	if request.Tutor != nil {
		about = &request.Tutor.GameRequest
	}
	if about == nil {
		return errors.New("the request asks for nothing")
	}
	game, err := readGame(about.Game)
	if err != nil {
		return err
	}
	referee, err := t.refereeOf(game.Game)
	switch {
	case err != nil:
		return err
	case request.Tutor != nil:
		return referee.tutor(ctx, game, request.Tutor.Move, request.Tutor.Tolerance, send)
	case request.Advice != nil:
		return referee.advise(ctx, game, send)
	case request.Review != nil:
		return referee.review(ctx, game, send)
	}
	return referee.prepare(ctx, game)
}

func draw(c *chart.Chart) *drawnChart {
	return &drawnChart{
		Title:   c.Title,
		Caption: c.Caption,
		Wide:    chart.Draw(c, chart.Wide).SVG(),
		Narrow:  chart.Draw(c, chart.Narrow).SVG(),
	}
}
