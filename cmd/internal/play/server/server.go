// Package server serves the page of the play command, and passes its requests to a [play.Table].
//
// Any site that the user visits can send requests to a port of the user's own machine. Those that come from
// another origin are refused. A site can also have its own name resolve to this machine, which makes it the same
// origin; so a request must name the machine as loopback does.
package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"fivedice/cmd/internal/play"
)

const (
	// maxRequestBytes leaves room for the largest file that review reads, in base64.
	maxRequestBytes = 2 << 20
	// maxAnswers is how many requests are answered at once. A browser sends at most six.
	maxAnswers = 16
	readTime   = 10 * time.Second
	answerTime = 15 * time.Minute
)

var safetyHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; " +
		"form-action 'none'; frame-ancestors 'none'",
	"Cross-Origin-Resource-Policy": "same-origin",
	"X-Content-Type-Options":       "nosniff",
	// Another release may serve the same address tomorrow.
	"Cache-Control": "no-store",
}

// Listen opens a port of the loopback interface. Port 0 is any that is free.
func Listen(ctx context.Context, port int) (net.Listener, error) {
	return new(net.ListenConfig).Listen(ctx, "tcp", fmt.Sprintf("127.0.0.1:%d", port))
}

// Serve answers until the context ends, and then returns nil.
func Serve(ctx context.Context, listener net.Listener, table *play.Table) error {
	server := &http.Server{Handler: Handler(table), ReadTimeout: readTime, WriteTimeout: answerTime + readTime}
	// The browser holds the game, so nothing is lost with the answers that are under way.
	defer context.AfterFunc(ctx, func() { _ = server.Close() })()
	if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Handler gives out the page's files, and answers its requests at /ask.
func Handler(table *play.Table) http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /", http.FileServerFS(play.Files()))
	routes.Handle("POST /ask", &answerer{table: table, underWay: make(chan struct{}, maxAnswers)})
	sameOrigin := http.NewCrossOriginProtection().Handler(routes)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range safetyHeaders {
			w.Header().Set(name, value)
		}
		// The port is not checked, so that it can be forwarded.
		if host := (&url.URL{Host: r.Host}).Hostname(); host != "127.0.0.1" && host != "localhost" {
			http.Error(w, "fivedice answers only at 127.0.0.1 and localhost", http.StatusForbidden)
			return
		}
		sameOrigin.ServeHTTP(w, r)
	})
}

// answerer writes each reply as a line of JSON. An error is the last line.
type answerer struct {
	table    *play.Table
	underWay chan struct{}
}

func (a *answerer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	select {
	case a.underWay <- struct{}{}:
		defer func() { <-a.underWay }()
	default:
		http.Error(w, "fivedice is busy with too many requests; try again", http.StatusServiceUnavailable)
		return
	}
	request, err := play.ReadRequest(http.MaxBytesReader(w, r.Body, maxRequestBytes))
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		http.Error(w, "that is far too large to be a written game", http.StatusRequestEntityTooLarge)
		return
	}
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}

	ctx, cancel := context.WithTimeout(r.Context(), answerTime)
	defer cancel()
	w.Header().Set("Content-Type", "application/jsonl")
	lines := json.NewEncoder(w)
	// A write fails only once the page has gone, which also ends the context.
	err = a.table.Answer(ctx, request, func(reply play.Reply) {
		_ = lines.Encode(reply)
		_ = http.NewResponseController(w).Flush()
	})
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("that was given up after %.0f minutes", answerTime.Minutes())
	}
	if err != nil {
		_ = lines.Encode(map[string]string{"error": err.Error()})
	}
}
