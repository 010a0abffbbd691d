package sim_test

import (
	"context"
	"fmt"
	"log"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies"
)

// sevens is a player of one's own: it marks the sums nearest to 7.
func sevens(turn express.Turn) (best sim.Move) {
	nearest := 100
	for move := range turn.Moves().All() {
		low, high := turn.Split(move).Low()-7, turn.Split(move).High()-7
		if distance := low*low + high*high; distance < nearest {
			best, nearest = move, distance
		}
	}
	return best
}

// This sets a player of one's own against the built-in greedy.
func Example() {
	ctx := context.Background()
	rules, err := express.Preset("standard")
	if err != nil {
		log.Fatal(err)
	}
	builder, err := strategies.Express(rules, express.Sheet{})
	if err != nil {
		log.Fatal(err)
	}
	greedy, err := builder.Strategy(ctx, strategies.Spec{Name: "greedy", Player: "greedy"})
	if err != nil {
		log.Fatal(err)
	}
	mine := sim.Strategy[express.Turn]{Name: "sevens", Player: sim.PlayerFunc[express.Turn](sevens)}
	experiment, err := sim.NewExperiment(builder.Game(), sim.Lineup[express.Turn]{Strategies: []sim.Strategy[express.Turn]{greedy, mine}})
	if err != nil {
		log.Fatal(err)
	}
	summary, err := sim.Run(ctx, experiment, 1, 10_000)
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range summary.Strategies {
		fmt.Printf("%s: %.0f to %.0f\n", s.Name, s.CI95[0], s.CI95[1])
	}
	// Output:
	// greedy: -352 to -339
	// sevens: -535 to -522
}
