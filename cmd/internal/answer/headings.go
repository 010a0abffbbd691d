package answer

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"fivedice/internal/games"
	"fivedice/internal/registry"
)

// catalogueOf returns a game's title and wording. Saved results may name a game that this program
// does not know. Their figures can still be shown, under that name.
func catalogueOf(game string) *registry.Catalogue {
	catalogue := games.CatalogueOf(game)
	if catalogue == nil {
		return &registry.Catalogue{GameInfo: registry.GameInfo{Name: game, Title: game}}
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
	if r.Discovery != nil {
		size = Plural(r.Games, "fresh game")
	}
	return fmt.Sprintf("%s: %s, seed %d", Heading(r.Game, r.Rules, r.HouseRules), size, r.Seed)
}

// circumstances returns the sentences that say how the run differs from one of whole games.
func (r *Results) circumstances() []string {
	sentences := r.startSentences()
	if !r.Complete {
		sentences = append(sentences, "Incomplete: these are not all of the experiment's games.")
	}
	return sentences
}

// isUnderWay reports whether anyone started from a sheet that was not empty.
func (r *Results) isUnderWay() bool { return r.Start != "" || len(r.OpponentStarts) > 0 }

// startSentences says where the games started, unless all did from an empty sheet.
func (r *Results) startSentences() []string {
	if !r.isUnderWay() {
		return nil
	}
	if len(r.OpponentStarts) == 0 {
		return []string{"Every game starts from: " + positionInWords(r.Start) + "."}
	}
	sentences := []string{"Each strategy starts from: " + positionInWords(r.Start) + "."}
	for i, start := range r.OpponentStarts[:min(len(r.OpponentStarts), len(r.Opponents))] {
		opponent := fmt.Sprintf("Opponent %d (%s)", i+1, r.Opponents[i])
		if len(r.Opponents) == 1 {
			opponent = fmt.Sprintf("The opponent (%s)", r.Opponents[i])
		}
		if start.FinalScore != nil {
			sentences = append(sentences, fmt.Sprintf("%s has finished with %d.", opponent, *start.FinalScore))
		} else {
			sentences = append(sentences, opponent+" starts from: "+positionInWords(start.Position)+".")
		}
	}
	return append(sentences, "So the wins reflect these positions as well as the play.")
}

// positionInWords rewords a position, which is stored as the flags of the advise command.
func positionInWords(flags string) string {
	if flags == "" {
		return "an empty sheet"
	}
	return strings.ReplaceAll(strings.TrimPrefix(flags, "--"), " --", "; ")
}

// seating says against whom the wins were counted, in words that can follow "Wins".
func (r *Results) seating() string {
	opponentsAreAlike := len(slices.Compact(slices.Clone(r.Opponents))) == 1
	entrants := 0
	for i := range r.Strategies {
		if !r.standsIn(i) {
			entrants++
		}
	}
	switch {
	case len(r.Opponents) > 1 && opponentsAreAlike:
		return fmt.Sprintf("against %d × %s", len(r.Opponents), r.Opponents[0])
	case len(r.Opponents) > 0:
		return "against " + strings.Join(r.Opponents, " and ")
	case r.Seats < entrants:
		return fmt.Sprintf("at tables of %d of these %d strategies", r.Seats, entrants)
	default:
		return fmt.Sprintf("with these %d strategies at one table", r.Seats)
	}
}
