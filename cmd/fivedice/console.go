package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/cmd/internal/terminal"
	"fivedice/internal/configfile"
)

// console holds the program's three streams. Results go to out, and all else to notices.
type console struct {
	in      io.Reader
	out     io.Writer
	notices *notices
	// interrupt is closed at the first Ctrl-C.
	interrupt <-chan struct{}
	// started is true once the command line has been accepted.
	started bool
	// json is the --json flag.
	json bool
	// saveEvery is the time between checkpoints.
	saveEvery time.Duration
}

func newConsole(stdin io.Reader, stdout, stderr io.Writer) *console {
	return &console{in: stdin, out: stdout, notices: &notices{out: stderr, live: isTerminal(stderr)}}
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb"
}

// awaitInput returns what read does, unless the user interrupts first. A read from a terminal or a pipe
// cannot be cancelled, so it is left behind, to end with the program.
func awaitInput[T any](c *console, read func() (*T, error)) (*T, error) {
	var (
		input *T
		err   error
	)
	finished := make(chan struct{})
	go func() {
		defer close(finished)
		input, err = read()
	}()
	select {
	case <-finished:
		return input, err
	case <-c.interrupt:
		return nil, context.Canceled
	}
}

// loadConfig reads a config from a file, a built-in experiment or, for "-", standard input.
func (c *console) loadConfig(source string, flags configfile.Flags) (*configfile.Config, error) {
	return configfile.WithoutRuleSweep(c.loadAnyConfig(source, flags))
}

// print shows results for people to read.
func (c *console) print(write func(*terminal.Terminal)) error {
	text := &terminal.Terminal{Colour: isTerminal(c.out) && os.Getenv("NO_COLOR") == ""}
	write(text)
	_, err := text.WriteTo(c.out)
	return err
}

// show prints a document as JSON if --json was given. If not, it prints what write writes.
func show[T any](c *console, document T, write func(*terminal.Terminal)) error {
	if !c.json {
		return c.print(write)
	}
	data, err := answer.JSON(document)
	if err != nil {
		return err
	}
	_, err = c.out.Write(data)
	return err
}

// showResults prints a run or a search, and then its warnings.
func (c *console) showResults(results *answer.Results, charts *chartFlags) error {
	defer c.showWarnings(results.AllWarnings())
	write := func(t *terminal.Terminal) {
		if charts.details {
			full, _ := results.Full(charts.Options) // Its warnings are given when the charts are drawn.
			t.Answer(full)
		} else {
			t.OneScreen(results.Brief(charts.Options))
		}
	}
	if results.Tuning != nil {
		return show(c, results.Tuning, write)
	}
	if results.Discovery != nil {
		return show(c, results.Discovery, write)
	}
	if results.Explanation != nil {
		return show(c, results.Explanation, write)
	}
	return show(c, results.Summary, write)
}

// showJSONLine prints a run's summary as JSON on a single line, and then its warnings.
func (c *console) showJSONLine(results *answer.Results) error {
	defer c.showWarnings(results.AllWarnings())
	return json.NewEncoder(c.out).Encode(results.Summary)
}

func (c *console) showWarnings(warnings []string) {
	for _, warning := range warnings {
		fmt.Fprintln(c.notices, terminal.Warning(warning))
	}
}

// saveCharts draws charts into a folder. It does nothing if dir is empty.
func (c *console) saveCharts(ctx context.Context, dir string, charts func() []*chart.Chart) error {
	if dir == "" {
		return nil
	}
	folder, err := store.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	files, warnings, err := chart.Files(ctx, charts())
	if err != nil {
		return err
	}
	c.showWarnings(warnings)
	if err := folder.Write(files); err != nil {
		return err
	}
	fmt.Fprintf(c.notices, "Charts are in %s\n", dir)
	return nil
}
