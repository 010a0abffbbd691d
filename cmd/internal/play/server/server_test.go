package server

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"fivedice/cmd/internal/play"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// These requests go straight to the handler, and over no network.
func TestOnlyThePageItselfIsAnswered(t *testing.T) {
	t.Parallel()
	const catalogue = `{"catalogue": {}}`
	handler := Handler(new(play.Table))
	for _, c := range []struct {
		method, path, host, header, body string
		status                           int
		want                             string
	}{
		{"GET", "/", "127.0.0.1:5656", "", "", 200, "<html"},
		{"GET", "/ask.js", "localhost:8000", "", "", 200, "function ask"},
		{"GET", "/play.go", "localhost", "", "", 404, "not found"},
		{"GET", "/ask", "localhost", "", catalogue, 404, "not found"},
		{"GET", "/", "other.example:5656", "", "", 403, "only at 127.0.0.1"},
		{"POST", "/ask", "localhost.other.example", "Sec-Fetch-Site: same-origin", catalogue, 403, "only at 127.0.0.1"},
		{"POST", "/ask", "localhost:5656", "Sec-Fetch-Site: same-origin", catalogue, 200, "yatzy"},
		{"POST", "/ask", "localhost:5656", "Sec-Fetch-Site: same-site", catalogue, 403, "cross-origin"},
		{"POST", "/ask", "localhost:5656", "Sec-Fetch-Site: cross-site", catalogue, 403, "cross-origin"},
		{"POST", "/ask", "localhost:5656", "Origin: http://localhost:8000", catalogue, 403, "cross-origin"},
		{"POST", "/ask", "localhost:5656", "Origin: null", catalogue, 403, "cross-origin"},
		{"POST", "/ask", "localhost", "", `{"step": `, 400, "cannot be read"},
		{"POST", "/ask", "localhost", "", `{"step": {"path": "game.yaml"}}`, 400, `unknown field "path"`},
		{"POST", "/ask", "localhost", "", `{"step": {"game": "` + strings.Repeat("#", maxRequestBytes), 413, "too large"},
		{"POST", "/ask", "localhost", "", `{"step": {"game": "game: chess"}}`, 200, `{"error":"the game:1: unknown game`},
	} {
		request := httptest.NewRequestWithContext(t.Context(), c.method, c.path, strings.NewReader(c.body))
		request.Host = c.host
		if name, value, isGiven := strings.Cut(c.header, ": "); isGiven {
			request.Header.Set(name, value)
		}
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, request)
		if response.Code != c.status || !strings.Contains(response.Body.String(), c.want) {
			t.Errorf("%s %s%s (%s) gives %d: %.200s", c.method, c.host, c.path, c.header, response.Code, response.Body)
		}
		if !strings.Contains(response.Header().Get("Content-Security-Policy"), "frame-ancestors 'none'") {
			t.Errorf("%s %s may be framed", c.method, c.path)
		}
	}
}

func TestRequestsBeyondTheLimitAreRefusedUntilOneEnds(t *testing.T) {
	t.Parallel()
	handler := Handler(new(play.Table))
	post := func(body io.Reader) int {
		response := httptest.NewRecorder()
		handler.ServeHTTP(response, httptest.NewRequestWithContext(t.Context(), "POST", "http://localhost/ask", body))
		return response.Code
	}
	ended := make(chan int, maxAnswers)
	var unfinished *io.PipeWriter
	for range maxAnswers {
		var body io.Reader
		body, unfinished = io.Pipe()
		defer unfinished.Close()
		go func() { ended <- post(body) }()
		must(unfinished.Write([]byte("{"))) // This returns once the handler reads.
	}
	if status := post(strings.NewReader("{}")); status != http.StatusServiceUnavailable {
		t.Errorf("one request too many gets %d", status)
	}
	must(unfinished.Write([]byte("}")))
	<-ended
	if status := post(strings.NewReader("{}")); status != http.StatusOK {
		t.Errorf("the next request gets %d", status)
	}
}

// The exact values of this position take far longer than the test.
func TestASlowAnswerIsStreamedHoldsNobodyUpAndEndsWithTheServer(t *testing.T) {
	t.Parallel()
	const advice = `{"advice": {"game": "{game: express, turns: [{dice: 12446}], ` +
		`start: {rows: [0,0,2,4,6,7,5,4,0,0,0], fifth: {1: 5, 2: 4, 6: 5}}}"}}`
	ctx, stop := context.WithCancel(t.Context())
	listener := must(Listen(ctx, 0))
	if !strings.HasPrefix(listener.Addr().String(), "127.0.0.1:") {
		t.Errorf("it listens on %s", listener.Addr())
	}
	served := make(chan error)
	go func() { served <- Serve(ctx, listener, new(play.Table)) }()
	for range 2 {
		request := must(http.NewRequestWithContext(t.Context(), "POST", "http://"+listener.Addr().String()+"/ask", strings.NewReader(advice)))
		response := must(http.DefaultClient.Do(request))
		defer response.Body.Close()
		if first := must(bufio.NewReader(response.Body).ReadString('\n')); !strings.Contains(first, `"settled":false`) {
			t.Errorf("the first reply is %s", first)
		}
	}
	stop()
	if err := <-served; err != nil {
		t.Error(err)
	}
}
