package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"fivedice/cmd/internal/report"
)

// console is the program's three streams. Results go to out; all else to notices.
type console struct {
	in      io.Reader
	out     io.Writer
	notices *notices
	started bool
	json    bool
}

func newConsole(in io.Reader, out, errors io.Writer) *console {
	return &console{in: in, out: out, notices: &notices{out: errors, live: isTerminal(errors)}}
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// print shows results for people to read.
func (c *console) print(write func(*report.Terminal)) error {
	t := &report.Terminal{Colour: isTerminal(c.out) && os.Getenv("NO_COLOR") == ""}
	write(t)
	_, err := t.WriteTo(c.out)
	return err
}

// show prints a document as JSON if that was asked for, and else as write has it.
func show[T any](c *console, document T, write func(*report.Terminal)) error {
	if !c.json {
		return c.print(write)
	}
	data, err := report.JSON(document)
	if err == nil {
		_, err = c.out.Write(data)
	}
	return err
}

// showResults prints a run or a tuning, and its warnings. With oneLine, JSON takes a single line.
func (c *console) showResults(r *report.Results, charts *chartFlags, oneLine bool) (err error) {
	write := func(t *report.Terminal) { r.Print(t, charts.Options, charts.details) }
	switch {
	case c.json && oneLine:
		err = json.NewEncoder(c.out).Encode(r.Summary)
	case r.Tuning != nil:
		err = show(c, r.Tuning, write)
	default:
		err = show(c, r.Summary, write)
	}
	for _, warning := range r.AllWarnings() {
		fmt.Fprintln(c.notices, report.Wrap("warning: "+warning, "  "))
	}
	return err
}

// notices is standard error. On a terminal it also shows a progress bar, which it
// clears for each line written.
type notices struct {
	mutex sync.Mutex
	out   io.Writer
	live  bool
	bar   *progressbar.ProgressBar
	from  int64
}

func (n *notices) Write(text []byte) (int, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.bar != nil {
		_ = n.bar.Clear() // The bar is a nicety, so its failures are not the run's.
	}
	return n.out.Write(text)
}

// Start implements job.Progress. A total below 0 shows a spinner.
func (n *notices) Start(label string, done, total int64) {
	n.Stop()
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if !n.live || done == total {
		return
	}
	// The bar covers what is left, so that resumed games do not count towards the rate.
	options := []progressbar.Option{
		progressbar.OptionSetWriter(n.out), progressbar.OptionSetDescription(label), progressbar.OptionSetWidth(24),
		progressbar.OptionThrottle(100 * time.Millisecond), progressbar.OptionClearOnFinish(), progressbar.OptionSetRenderBlankState(true),
	}
	if total > 0 {
		total -= done
		options = append(options, progressbar.OptionShowIts(), progressbar.OptionSetItsString(""))
	}
	n.bar, n.from = progressbar.NewOptions64(total, options...), done
}

// Set implements job.Progress.
func (n *notices) Set(done int64) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.bar != nil {
		_ = n.bar.Set64(done - n.from) // As above.
	}
}

// Stop implements job.Progress.
func (n *notices) Stop() {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.bar != nil {
		_ = n.bar.Finish() // As above.
		n.bar = nil
	}
}
