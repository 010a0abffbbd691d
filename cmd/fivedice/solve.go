package main

import (
	"github.com/spf13/cobra"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/terminal"
	"fivedice/internal/configfile"
	"fivedice/internal/registry"
	"fivedice/internal/solve"
)

type solveCommand struct {
	*console
	rules    configfile.Flags
	request  solve.Request
	chartDir string
}

func newSolve(c *console) *cobra.Command {
	s := &solveCommand{console: c}
	command := &cobra.Command{
		Use:   "solve yacht",
		Short: "Compute Yacht's optimal mean, its distribution, or the best chance of a score",
		Example: `  fivedice solve yacht --rules yahtzee
  fivedice solve yacht --humps --chart results/humps
  fivedice solve yacht --target 250`,
		Args:      cobra.ExactArgs(1),
		ValidArgs: gameNames(func(game *registry.Catalogue) bool { return game.CannotSolve == "" }),
		RunE:      s.run,
	}
	command.Flags().BoolVar(&s.request.Distribution, "distribution", false, "the exact probability of every score")
	command.Flags().BoolVar(&s.request.Humps, "humps", false, "split that distribution by what happened in the game")
	optionalFlag(command, &s.request.Target, "target", "the best chance of at least this score")
	textFlag(command, &s.chartDir, "chart", "DIR", "draw the distribution into this folder")
	ruleFlags(command, &s.rules)
	c.jsonFlag(command)
	return command
}

func (s *solveCommand) run(command *cobra.Command, args []string) error {
	table, err := configfile.NewTable(args[0], s.rules, nil)
	if err != nil {
		return err
	}
	if reason := table.Game.Catalogue().CannotSolve; reason != "" {
		return refuse("%s", reason)
	}
	if s.chartDir != "" {
		s.request.Distribution = true
	}
	s.notices.Start("solving", 0, job.UnknownTotal)
	solved, err := solve.Yacht(command.Context(), *table.Yacht, s.request)
	s.notices.Stop()
	if err != nil {
		return asInput(err)
	}
	if err := show(s.console, solved, func(t *terminal.Terminal) { t.Answer(answer.ForSolved(solved)) }); err != nil {
		return err
	}
	return s.saveCharts(command.Context(), s.chartDir, func() []*chart.Chart { return answer.SolvedCharts(solved) })
}
