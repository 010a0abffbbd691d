package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fivedice/strategies"
)

// catalogueOf returns a game's title and wording. Saved results may name a game that this program
// does not know. Their figures can still be shown, under that name.
func catalogueOf(game string) *strategies.Catalogue {
	catalogue := strategies.CatalogueOf(game)
	if catalogue == nil {
		return &strategies.Catalogue{Game: game, Title: game}
	}
	return catalogue
}

// Rules names a rule set, as in "standard" or "standard with track=3".
func Rules(preset string, houseRules map[string]string) string {
	if len(houseRules) == 0 {
		return preset
	}
	return preset + " with " + strings.Join(houseRuleSettings(houseRules), ", ")
}

// houseRuleSettings writes each house rule as key=value, in the order of the keys.
func houseRuleSettings(houseRules map[string]string) []string {
	var settings []string
	for _, key := range slices.Sorted(maps.Keys(houseRules)) {
		settings = append(settings, key+"="+houseRules[key])
	}
	return settings
}

// Heading names a game and its rules.
func Heading(game, preset string, houseRules map[string]string) string {
	return catalogueOf(game).Title + ", rules " + Rules(preset, houseRules)
}

// heading names the run: its game, rules, size and seed. A tuning's run is only its validation.
func (r *Results) heading() string {
	size := Plural(r.Games, "game")
	if r.Tuning != nil {
		size = "validation on " + size
	}
	return fmt.Sprintf("%s: %s, seed %d", Heading(r.Game, r.Rules, r.HouseRules), size, r.Seed)
}

// circumstances returns the sentences that say how the run differs from one of whole games.
func (r *Results) circumstances() []string {
	var sentences []string
	if r.Start != "" {
		// A position is stored as the flags of the advise command.
		position := strings.ReplaceAll(strings.TrimPrefix(r.Start, "--"), " --", "; ")
		sentences = append(sentences, "Every game starts from: "+position+".")
	}
	if !r.Complete {
		sentences = append(sentences, "Incomplete: these are not all of the experiment's games.")
	}
	return sentences
}

// seating says against whom the wins were counted, in words that can follow "Wins".
func (r *Results) seating() string {
	opponentsAreAlike := len(slices.Compact(slices.Clone(r.Opponents))) == 1
	switch {
	case len(r.Opponents) > 1 && opponentsAreAlike:
		return fmt.Sprintf("against %d × %s", len(r.Opponents), r.Opponents[0])
	case len(r.Opponents) > 0:
		return "against " + strings.Join(r.Opponents, " and ")
	case r.Seats < len(r.Strategies):
		return fmt.Sprintf("at tables of %d of these %d strategies", r.Seats, len(r.Strategies))
	default:
		return fmt.Sprintf("with these %d strategies at one table", r.Seats)
	}
}
