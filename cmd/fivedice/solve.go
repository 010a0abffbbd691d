package main

import (
	"github.com/spf13/cobra"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/report"
	"fivedice/configs"
	"fivedice/strategies"
)

func newSolve(c *console) *cobra.Command {
	var rules configs.Flags
	var request strategies.SolveRequest
	var chartDir string
	command := &cobra.Command{
		Use:   "solve yacht",
		Short: "Compute Yacht's optimal mean, its distribution, or the best chance of a score",
		Example: `  fivedice solve yacht --rules yahtzee
  fivedice solve yacht --humps --chart results/humps
  fivedice solve yacht --target 250`,
		Args: cobra.ExactArgs(1), ValidArgs: []string{"yacht"},
		RunE: func(command *cobra.Command, args []string) error {
			table, err := configs.NewTable(args[0], rules, nil)
			if err != nil {
				return err
			}
			if table.Yacht == nil {
				return refuse("a whole game of Express has too many positions to solve; `fivedice advise express` solves its last 5 marks")
			}
			request.Distribution = request.Distribution || chartDir != ""
			c.notices.Start("solving", 0, -1)
			solved, err := strategies.SolveYacht(command.Context(), *table.Yacht, request)
			c.notices.Stop()
			if err != nil {
				return asInput(err)
			}
			if err := show(c, solved, func(t *report.Terminal) { report.PrintSolved(t, solved) }); err != nil {
				return err
			}
			return c.saveCharts(command.Context(), chartDir, func() []*chart.Chart { return report.SolvedCharts(solved) })
		},
	}
	command.Flags().BoolVar(&request.Distribution, "distribution", false, "the exact probability of every score")
	command.Flags().BoolVar(&request.Humps, "humps", false, "split that distribution by what happened in the game")
	optionalFlag(command, &request.Target, "target", "the best chance of at least this score")
	textFlag(command, &chartDir, "chart", "DIR", "draw the distribution into this folder")
	ruleFlags(command, &rules)
	c.jsonFlag(command)
	return command
}
