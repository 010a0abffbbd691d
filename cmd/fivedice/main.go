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

	"fivedice/internal/progress"
	"fivedice/strategies"
)

// gcPercent makes the garbage collector run often. The heap is mostly large lookup tables without
// pointers, so that costs little time, and it halves the peak memory.
const gcPercent = 25

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first signal, a second ends the program at once.
	context.AfterFunc(ctx, stop)
	os.Exit(execute(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// execute runs one command line, and returns the exit status.
func execute(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	c := newConsole(stdin, stdout, stderr)
	c.interrupt = ctx.Done()
	root := newRoot(c)
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)
	if c.notices.live {
		preparation := &preparationBar{notices: c.notices}
		ctx = progress.WithListener(ctx, preparation.hear)
	}
	command, err := root.ExecuteContextC(ctx)
	c.notices.Stop() // A task that was cut short leaves its bar.
	status := statusOf(err)
	switch {
	case status == done:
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

func newRoot(c *console) *cobra.Command {
	root := &cobra.Command{
		Use:     "fivedice",
		Short:   "Play millions of games of Can't Stop Express and Yacht, and compare strategies",
		Version: version(),
		Example: `  fivedice run                     # a million games of each, ranked
  fivedice play                    # a table in the browser, with advice
  fivedice init express-blog       # write that experiment to a file, to edit
  fivedice run express-blog.yaml   # play your own
  fivedice init yacht-rules-of-thumb   # habits to copy: "never" and "only if" are avoid
  fivedice advise yacht --open fives,sixes --upper 50 --dice 12556`,
		// execute prints the errors.
		SilenceErrors: true,
		SilenceUsage:  true,
		// What goes wrong before this point is a mistake in the command line.
		PersistentPreRunE: func(command *cobra.Command, _ []string) error {
			c.started = true
			if !command.Flags().Changed("workers") {
				c.keepToSlurmCPUs()
			}
			return c.readSaveEvery(os.Getenv("FIVEDICE_SAVE_EVERY"))
		},
	}
	root.AddCommand(
		newRun(c), newExplain(c), newTune(c), newDiscover(c), newMerge(c), newReport(c), newReplay(c),
		newPlay(c), newAdvise(c), newReview(c), newSolve(c), newTrain(c), newOdds(c),
		newList(c), newInit(c),
	)
	refuseRepeatedFlags(root)
	return root
}
