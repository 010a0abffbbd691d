package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/terminal"
	"fivedice/configs"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
)

// listed is one named thing: a player, a habit, a variable or an experiment.
type listed struct {
	Name    string `json:"name"`
	Example string `json:"example,omitempty"`
	Help    string `json:"help"`
}

type listedGame struct {
	Name       string   `json:"name"`
	Title      string   `json:"title"`
	Rules      []string `json:"rules"`
	HouseRules []string `json:"house_rules"`
	Players    []listed `json:"players"`
	Strategies []listed `json:"strategies,omitempty"`
	Habits     []listed `json:"habits"`
	Variables  []listed `json:"variables"`
}

// listing is what list prints as JSON.
type listing struct {
	Games       []listedGame `json:"games"`
	Experiments []listed     `json:"experiments"`
}

func newList(c *console) *cobra.Command {
	var schema, variables bool
	command := &cobra.Command{
		Use:   "list",
		Short: "List the games, rules, players, habits and built-in experiments",
		Long: `List the games, rules, players, habits and built-in experiments.

To write your own habit, use avoid for "never" and "only if", and prefer for
"always, at once". --variables lists what they can read, and
` + "`fivedice init yacht-rules-of-thumb`" + ` writes examples.`,
		Example: "  fivedice list\n  fivedice list --schema > fivedice.schema.json",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			if schema && variables {
				return refuse("choose one of --schema and --variables")
			}
			if schema {
				_, err := c.out.Write(configfile.Schema())
				return err
			}
			all := newListing()
			return show(c, all, func(t *terminal.Terminal) { all.print(t, variables) })
		},
	}
	command.Flags().BoolVar(&variables, "variables", false, "also list the variables of expressions")
	command.Flags().BoolVar(&schema, "schema", false, "print the JSON Schema of configs instead")
	c.jsonFlag(command)
	return command
}

func newListing() (all listing) {
	for _, c := range games.Catalogues() {
		game := listedGame{Name: c.Name, Title: c.Title, Rules: c.Presets}
		for _, rule := range c.HouseRules {
			game.HouseRules = append(game.HouseRules, rule.Key)
		}
		for _, p := range c.Players {
			game.Players = append(game.Players, listed{Name: p.Name, Help: p.Help})
		}
		for _, s := range c.Strategies {
			game.Strategies = append(game.Strategies, listed{Name: s.Name, Help: s.Help})
		}
		for _, h := range c.Habits {
			game.Habits = append(game.Habits, listed{Name: h.Name, Example: h.Example, Help: h.Help})
		}
		for _, v := range c.Variables {
			game.Variables = append(game.Variables, listed{Name: v.Name, Help: v.Help})
		}
		all.Games = append(all.Games, game)
	}
	for _, b := range configfile.BuiltIns(configs.BuiltIns) {
		all.Experiments = append(all.Experiments, listed{Name: b.Name, Help: b.Help})
	}
	return all
}

func (l listing) print(t *terminal.Terminal, variables bool) {
	for _, game := range l.Games {
		t.Title(fmt.Sprintf("%s (game: %s)", game.Title, game.Name))
		t.Say("Rules: %s (the default), %s", game.Rules[0], strings.Join(game.Rules[1:], ", "))
		t.Say("House rules: %s", strings.Join(game.HouseRules, ", "))
		printListed(t, "Players", slices.Concat(game.Players, game.Strategies))
		printListed(t, "Habits", game.Habits)
		if variables {
			printListed(t, "Variables", game.Variables)
		}
		t.Line("")
	}
	t.Title("Built-in experiments")
	printListed(t, "", l.Experiments)
}

func printListed(t *terminal.Terminal, title string, entries []listed) {
	const nameColumns = 24
	if title != "" {
		t.Say("%s:", title)
	}
	for _, e := range entries {
		name := e.Name
		if e.Example != "" {
			name += ": " + e.Example
		}
		if len(name) > nameColumns {
			t.Line("  " + name)
			name = ""
		}
		t.Line(fmt.Sprintf("  %-*s %s", nameColumns, name, e.Help))
	}
}
