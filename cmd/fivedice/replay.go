package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/terminal"
	"fivedice/internal/limits"
	"fivedice/internal/replay"
	"fivedice/strategies"
)

type replayCommand struct {
	*console
	request replay.Request
	players strategies.Options
	// recordTo is the file of --record, or "-" for standard output.
	recordTo string
}

func newReplay(c *console) *cobra.Command {
	r := &replayCommand{console: c, players: strategies.Options{Log: c.notices}}
	command := &cobra.Command{
		Use:   "replay DIR --strategy NAME --game N",
		Short: "Show one game of a run, with the best move and what each mistake cost",
		Long: `Show one game of a run, with the best move and what each mistake cost. A
strategy is judged by what it plays for: its mean, its target or the win.`,
		Example: `  fivedice replay results/mine --strategy optimal --game 17
  fivedice replay results/mine --strategy optimal --game 17 --record game.yaml`,
		Args: cobra.ExactArgs(1),
		RunE: r.run,
	}
	textFlag(command, &r.request.Strategy, "strategy", "NAME", "whose game to show")
	integerFlag(command, &r.request.Game, "game", 1, limits.MaxGames,
		"the game's number; a run names the best and the worst")
	integerFlag(command, &r.request.Table, "table", 1, limits.MaxTables,
		"which of its tables, for a strategy that watches its opponents")
	textFlag(command, &r.recordTo, "record", "FILE", "also write the game down, for review; - prints only that")
	allowExecFlag(command, &r.players)
	c.jsonFlag(command)
	return command
}

func (r *replayCommand) run(command *cobra.Command, args []string) error {
	printsRecording := r.recordTo == "-"
	if printsRecording && r.json {
		return refuse("choose one of --json and --record -")
	}
	replayed, err := job.Replay(command.Context(), args[0], r.request, r.players)
	if err != nil {
		return err
	}
	results := replayed.Results
	replay := replayed.Game
	showReplay := func() error {
		write := func(t *terminal.Terminal) { t.Answer(results.ForReplay(replay, replayed.ModelFile)) }
		return show(r.console, replay, write)
	}
	if r.recordTo == "" {
		return showReplay()
	}

	recording, err := recordingOf(replayed)
	if err != nil {
		return err
	}
	if printsRecording {
		_, err := r.out.Write(recording)
		return err
	}
	if err := saveRecording(r.recordTo, recording); err != nil {
		return err
	}
	if err := showReplay(); err != nil {
		return err
	}
	fmt.Fprintf(r.notices, "Recorded. Review it with `%s`.\n", results.ReviewCommand(pathArgument(r.recordTo)))
	return nil
}
