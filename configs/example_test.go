package configs_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"fivedice/configs"
	"fivedice/sim"
	"fivedice/strategies"
)

// This example goes from a config's text to a summary of its games.
func Example() {
	const text = `
game: express
games: 2000
strategies:
  - greedy
  - name: discard 1 and 6
    play: greedy
    habits:
      - discard: [1, 6]
`
	config, err := configs.Read("example", strings.NewReader(text), configs.Flags{})
	if err != nil {
		log.Fatal(err)
	}
	lineup, err := config.Lineup()
	if err != nil {
		log.Fatal(err)
	}

	ctx := context.Background()
	experiment, err := config.Game.Experiment(ctx, lineup, strategies.Options{Games: config.Games})
	if err != nil {
		log.Fatal(err)
	}
	summary, err := sim.Run(ctx, experiment, config.Seed, config.Games)
	if err != nil {
		log.Fatal(err)
	}
	config.Game.Close() // This ends any outside programs.

	for _, strategy := range summary.Strategies {
		fmt.Printf("%s: mean %.1f in %d games\n", strategy.Name, strategy.Mean, strategy.Games)
	}
	// Output:
	// greedy: mean -357.5 in 2000 games
	// discard 1 and 6: mean -290.9 in 2000 games
}

func ExampleError() {
	_, err := configs.Read("typo.yaml", strings.NewReader("game: yacht\nstrategies: [gredy]"), configs.Flags{})
	fmt.Println(err)
	// Output: typo.yaml:2: unknown player "gredy"; did you mean "greedy"?
}
