package main

import (
	"context"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/odds"
	"fivedice/internal/spelling"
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
			return asInput(spelling.Unknown("calculator", args[0], []string{"fifth-die", "sum", "landing"}))
		},
	}
	command.AddCommand(newFifthDieOdds(c), newSumOdds(c), newLandingOdds(c))
	return command
}

func newFifthDieOdds(c *console) *cobra.Command {
	calculate := func(ctx context.Context, simulation odds.Simulation) (odds.Result, error) {
		return odds.NewFifthDie(ctx, simulation)
	}
	return newCalculator(c, "fifth-die", "What each fifth die allows in Can't Stop Express", calculate)
}

func newSumOdds(c *console) *cobra.Command {
	dice := 3
	sides := 6
	calculate := func(ctx context.Context, simulation odds.Simulation) (odds.Result, error) {
		return odds.Sum(ctx, dice, sides, simulation)
	}
	command := newCalculator(c, "sum", "The distribution of the sum of some dice", calculate)
	integerFlag(command, &dice, "dice", 1, odds.MaxDice, "how many dice")
	integerFlag(command, &sides, "sides", 1, odds.MaxSides, "the sides of each")
	return command
}

func newLandingOdds(c *console) *cobra.Command {
	dice := 1
	sides := 6
	squares := 21
	calculate := func(ctx context.Context, simulation odds.Simulation) (odds.Result, error) {
		return odds.Landing(ctx, dice, sides, squares, simulation)
	}
	command := newCalculator(c, "landing", "The chance of landing on each square of a straight track", calculate)
	integerFlag(command, &dice, "dice", 1, odds.MaxDice, "the dice of one move")
	integerFlag(command, &sides, "sides", 1, odds.MaxSides, "the sides of each")
	integerFlag(command, &squares, "squares", 1, odds.MaxSquares, "the length of the track")
	return command
}

// calculation computes some odds, and checks them by simulation if asked to.
type calculation func(context.Context, odds.Simulation) (odds.Result, error)

// newCalculator returns a subcommand of odds, with the flags and the output that all of them share.
func newCalculator(c *console, name, help string, calculate calculation) *cobra.Command {
	var (
		simulation odds.Simulation
		asCSV      bool
		chartDir   string
	)
	command := &cobra.Command{
		Use:     name,
		Short:   help,
		Example: "  fivedice odds " + name + " --simulate 1M",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if asCSV && c.json {
				return refuse("choose one of --json and --csv")
			}
			if command.Flags().Changed("seed") && simulation.Trials == 0 {
				return refuse("--seed needs --simulate N, since the exact odds take no dice")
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
