// Fivedice plays millions of games of Can't Stop Express and Yacht, and compares strategies.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/odds"
	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/strategies"
)

// version is set by release builds.
var version = "0.1.0"

// Exit statuses.
const (
	done        = 0
	failed      = 1
	badInput    = 2
	interrupted = 130
)

func main() {
	// The heap is mostly large tables without pointers, so collecting often costs little and halves the peak.
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(25)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second ends the program at once.
	context.AfterFunc(ctx, stop)
	os.Exit(execute(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := newConsole(stdin, stdout, stderr)
	root := newRoot(c)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	command, err := root.ExecuteContextC(ctx)
	status := statusOf(err)
	switch {
	case err == nil:
	case status == interrupted:
		fmt.Fprintln(stderr, "fivedice: interrupted")
	case !c.started:
		fmt.Fprintf(stderr, "fivedice: %v\nSee `%s --help`.\n", err, command.CommandPath())
		return badInput
	case errors.Is(err, strategies.ErrProgramsNotAllowed):
		fmt.Fprintf(stderr, "fivedice: %v; if you trust this config, add --allow-exec\n", err)
	default:
		fmt.Fprintf(stderr, "fivedice: %v\n", err)
	}
	return status
}

// inputError marks a mistake of the user's that has no type of its own.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

func refuse(format string, args ...any) error { return inputError{fmt.Errorf(format, args...)} }

// asInput marks an error as the user's. It passes nil through.
func asInput(err error) error {
	if err == nil {
		return nil
	}
	return inputError{err}
}

func is[E error](err error) bool {
	_, found := errors.AsType[E](err)
	return found
}

func statusOf(err error) int {
	switch {
	case err == nil:
		return done
	case errors.Is(err, context.Canceled):
		return interrupted
	case is[inputError](err), is[*configs.Error](err), is[*store.RefusedError](err), is[*odds.LimitError](err),
		errors.Is(err, strategies.ErrProgramsNotAllowed):
		return badInput
	}
	return failed
}

func newRoot(c *console) *cobra.Command {
	root := &cobra.Command{
		Use:     "fivedice",
		Short:   "Play millions of games of Can't Stop Express and Yacht, and compare strategies",
		Version: version,
		Example: `  fivedice run                     a million games of each, ranked
  fivedice init express-blog       write that experiment to a file, to edit
  fivedice run express-blog.yaml   play your own
  fivedice advise yacht --open fives,sixes --upper 50 --dice 12556`,
		SilenceErrors: true, SilenceUsage: true,
		// What goes wrong before this point is a mistake in the command line.
		PersistentPreRun: func(*cobra.Command, []string) { c.started = true },
	}
	root.AddCommand(newRun(c), newTune(c), newMerge(c), newReport(c), newReplay(c), newAdvise(c), newSolve(c), newTrain(c), newOdds(c), newList(c), newInit(c))
	return root
}
