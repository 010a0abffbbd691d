package main

import (
	"context"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/odds"
	"fivedice/strategies"
)

func newOdds(c *console) *cobra.Command {
	command := &cobra.Command{
		Use:   "odds fifth-die|sum|landing",
		Short: "Compute dice odds exactly",
		Example: `  fivedice odds fifth-die --chart results/fifth-die
  fivedice odds sum --dice 3 --sides 6 --simulate 1M
  fivedice odds landing --sides 6 --squares 21 --csv`,
		Args: cobra.ArbitraryArgs,
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return refuse("odds needs a calculator: fifth-die, sum or landing")
			}
			return asInput(strategies.Unknown("calculator", args[0], []string{"fifth-die", "sum", "landing"}))
		},
	}
	fifthDie := c.calculator("fifth-die", "What each fifth die allows in Can't Stop Express",
		func(ctx context.Context, s odds.Simulation) (odds.Result, error) { return odds.NewFifthDie(ctx, s) })

	count, moving, sides, squares := 3, 1, 6, 21
	sum := c.calculator("sum", "The distribution of the sum of some dice",
		func(ctx context.Context, s odds.Simulation) (odds.Result, error) {
			return odds.Sum(ctx, count, sides, s)
		})
	integerFlag(sum, &count, "dice", 1, odds.MaxDice, "how many dice")
	integerFlag(sum, &sides, "sides", 1, odds.MaxSides, "the sides of each")

	landing := c.calculator("landing", "The chance of landing on each square of a straight track",
		func(ctx context.Context, s odds.Simulation) (odds.Result, error) {
			return odds.Landing(ctx, moving, sides, squares, s)
		})
	integerFlag(landing, &moving, "dice", 1, odds.MaxDice, "the dice of one move")
	integerFlag(landing, &sides, "sides", 1, odds.MaxSides, "the sides of each")
	integerFlag(landing, &squares, "squares", 1, odds.MaxSquares, "the length of the track")

	command.AddCommand(fifthDie, sum, landing)
	return command
}

func (c *console) calculator(name, help string, calculate func(context.Context, odds.Simulation) (odds.Result, error)) *cobra.Command {
	var simulation odds.Simulation
	var asCSV bool
	var chartDir string
	command := &cobra.Command{
		Use: name, Short: help, Args: cobra.NoArgs, Example: "  fivedice odds " + name + " --simulate 1M",
		RunE: func(command *cobra.Command, _ []string) error {
			if asCSV && c.json {
				return refuse("choose one of --json and --csv")
			}
			result, err := calculate(command.Context(), simulation)
			if err != nil {
				return err
			}
			if asCSV {
				_, err = c.out.Write(result.CSV())
			} else {
				err = show(c, result, result.Print)
			}
			if err != nil {
				return err
			}
			return c.saveCharts(command.Context(), chartDir, result.Charts)
		},
	}
	integerFlag(command, &simulation.Trials, "simulate", 1, odds.MaxTrials, "also simulate this many trials")
	seedFlag(command, &simulation.Seed)
	textFlag(command, &chartDir, "chart", "DIR", "draw the charts into this folder")
	command.Flags().BoolVar(&asCSV, "csv", false, "print CSV")
	c.jsonFlag(command)
	return command
}
