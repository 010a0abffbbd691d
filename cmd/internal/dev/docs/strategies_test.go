package docs

import (
	"fmt"
	"strings"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/strategies"
)

func catalogueOf(t *testing.T, game string) *registry.Catalogue {
	t.Helper()
	for _, catalogue := range games.Catalogues() {
		if catalogue.Name == game {
			return catalogue
		}
	}
	t.Fatalf("there is no game %q", game)
	return nil
}

func habitCatalogue(game string) func(*testing.T) string {
	return func(t *testing.T) string {
		t.Helper()
		table := newMarkdownTable("Habit", "Rank of a move")
		for _, habit := range catalogueOf(t, game).Habits {
			usage := habit.Name
			if habit.Example != "" {
				usage += ": " + habit.Example
			}
			table.addRow(code(usage), habit.Rank)
		}
		return table.String()
	}
}

func variableCatalogue(game string) func(*testing.T) string {
	return func(t *testing.T) string {
		t.Helper()
		catalogue := catalogueOf(t, game)
		table := newMarkdownTable(catalogue.Title, "Of the move", "Meaning")
		for _, variable := range catalogue.Variables {
			ofMove := ""
			if variable.OfMove {
				ofMove = "yes"
			}
			table.addRow(code(variable.Name), ofMove, variable.Help)
		}
		return table.String()
	}
}

// tunedWeights lists the default weights of the player "weighted", and what it averages on the dice
// that validate the tuning express-weighted. That tuning must do better still.
func tunedWeights(t *testing.T) string {
	t.Helper()
	table := newMarkdownTable("Feature", "Points", "For")
	for _, feature := range catalogueOf(t, "express").Weights {
		table.addRow(code(feature.Name), fmt.Sprint(feature.Default), feature.Help)
	}

	tuned := readTuning(t, "express-weighted").Validation
	const text = "{game: express, strategies: [weighted]}"
	config := must(configfile.Read("weighted", strings.NewReader(text), configfile.Flags{}))
	options := strategies.Options{Games: tuned.Games}
	experiment := must(config.Game.Experiment(t.Context(), must(config.Lineup()), options))
	weighted := must(sim.Run(t.Context(), experiment, tuned.Seed, tuned.Games)).Strategies[0]
	if tuned.CI95[0] <= weighted.CI95[1] {
		t.Errorf("tune reaches %v, which is not clearly above the default weights' %v", tuned.Value, weighted.Mean)
	}
	return fmt.Sprintf("%s\nOn fresh dice it averages %s points.\n", table, estimate(weighted.Mean, *weighted.CI95))
}
