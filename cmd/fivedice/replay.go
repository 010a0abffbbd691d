package main

import (
	"github.com/spf13/cobra"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/report"
	"fivedice/sim"
	"fivedice/strategies"
)

func newReplay(c *console) *cobra.Command {
	var request strategies.Replayed
	players := strategies.Options{Log: c.notices}
	command := &cobra.Command{
		Use:     "replay DIR --strategy NAME --game N",
		Short:   "Show one game of a run, with the best move and what each mistake cost",
		Example: "  fivedice replay results/mine --strategy optimal --game 17",
		Args:    cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			results, replay, err := job.Replay(command.Context(), args[0], request, players)
			if err != nil {
				return err
			}
			return show(c, replay, func(t *report.Terminal) { results.PrintReplay(t, replay) })
		},
	}
	textFlag(command, &request.Strategy, "strategy", "NAME", "whose game to show")
	integerFlag(command, &request.Game, "game", 1, sim.MaxGames,
		"the game's number; a run names the best and the worst")
	integerFlag(command, &request.Table, "table", 1, sim.MaxTables,
		"which of its tables, for a strategy that watches its opponents")
	allowExecFlag(command, &players)
	c.jsonFlag(command)
	return command
}
