package table

import (
	"context"
	_ "embed"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"fivedice/cmd/internal/play"
	"fivedice/cmd/internal/play/server"
)

//go:embed player.js
var player string

const (
	mostTapMilliseconds = 100
	// These are the site's, up to the first advice.
	mostFirstSeconds   = 5
	mostFirstMegabytes = 8
)

// BenchmarkTable follows a whole game under the default rules, each time in a new browser with a new host.
func BenchmarkTable(b *testing.B) {
	site := b.TempDir()
	build := exec.CommandContext(b.Context(), "go", "run", "./cmd/internal/dev/site", site)
	build.Dir = "../../../../.."
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	for _, game := range []struct{ name, title string }{{"yacht", "Yacht"}, {"express", "Can't Stop Express"}} {
		for seats := 1; seats <= 2; seats++ {
			b.Run(fmt.Sprintf("server/%s/seats=%d", game.name, seats), func(b *testing.B) {
				measure(b, server.Handler(new(play.Table)), game.title, seats)
			})
			b.Run(fmt.Sprintf("site/%s/seats=%d", game.name, seats), func(b *testing.B) {
				measured := measure(b, http.FileServer(http.Dir(site)), game.title, seats)
				b.ReportMetric(measured.firstMegabytes, "first-MB")
				b.ReportMetric(measured.gameMegabytes, "game-MB")
				if measured.firstSeconds > mostFirstSeconds || measured.firstMegabytes > mostFirstMegabytes {
					b.Errorf("the first advice took %.1f s and %.1f MB, and the targets are %d s and %d MB",
						measured.firstSeconds, measured.firstMegabytes, mostFirstSeconds, mostFirstMegabytes)
				}
			})
		}
	}
}

// figures are those of one game. The host compresses nothing, so the bytes are the most that any would send.
type figures struct {
	firstSeconds, firstMegabytes, gameMegabytes float64
	// The taps are those after the first advice, in milliseconds.
	medianTap, slowestTap float64
}

// measure reports and returns the figures of one game.
func measure(b *testing.B, host http.Handler, title string, seats int) figures {
	b.Helper()
	measured := playGame(b, host, title, seats)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(measured.firstSeconds, "first-s")
	b.ReportMetric(measured.medianTap, "median-tap-ms")
	b.ReportMetric(measured.slowestTap, "slowest-tap-ms")
	if measured.slowestTap > mostTapMilliseconds {
		b.Errorf("advice came up to %.0f ms after a tap (median %.0f), and the target is %d ms",
			measured.slowestTap, measured.medianTap, mostTapMilliseconds)
	}
	return measured
}

func playGame(b *testing.B, handler http.Handler, title string, seats int) figures {
	b.Helper()
	var sent, sentAtFirst atomic.Int64
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/first-advice" {
			sentAtFirst.Store(sent.Load())
			return
		}
		handler.ServeHTTP(countingWriter{ResponseWriter: w, sent: &sent}, r)
	}))
	defer host.Close()

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"),
		chromedp.Flag("disable-component-update", true), chromedp.WindowSize(390, 844))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(b.Context(), 3*time.Minute)
	defer cancel()
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	defer closeBrowser()
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	if err := chromedp.Do(ctx, chromedp.Navigate(host.URL)); err != nil {
		b.Fatal(err)
	}
	script := fmt.Sprintf("%s\nplay(%q, %d)", strings.Replace(player, "export ", "", 1), title, seats)
	times, err := chromedp.Run(ctx, chromedp.Evaluate[struct {
		First float64   `json:"first"`
		Taps  []float64 `json:"taps"`
	}](script, chromedp.EvalAwaitPromise))
	if err != nil {
		b.Fatal(err)
	}
	slices.Sort(times.Taps)
	return figures{
		firstSeconds:   times.First / 1000,
		firstMegabytes: float64(sentAtFirst.Load()) / 1e6,
		gameMegabytes:  float64(sent.Load()) / 1e6,
		medianTap:      times.Taps[len(times.Taps)/2],
		slowestTap:     slices.Max(times.Taps),
	}
}

type countingWriter struct {
	http.ResponseWriter
	sent *atomic.Int64
}

func (w countingWriter) Write(content []byte) (int, error) {
	w.sent.Add(int64(len(content)))
	return w.ResponseWriter.Write(content)
}

// Unwrap lets the server flush its replies.
func (w countingWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
