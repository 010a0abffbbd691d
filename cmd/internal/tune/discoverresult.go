package tune

import (
	"context"
	"maps"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
	"fivedice/sim"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// foundList is the best list that a search found of some length.
type foundList struct {
	Habits []strategies.Habit
	// Weights, unless nil, take the place of the base's.
	Weights map[string]float64
}

// measure saves the base, the lists and the best player as a config, and plays that on fresh dice.
// So running the file repeats every figure.
func (d *discoverer) measure(ctx context.Context, lists []foundList) (*store.Run, error) {
	specs := []strategies.Spec{d.lineup.Strategies[0]}
	for _, list := range lists {
		specs = append(specs, d.strategyWith(list, d.nameBesideBase(answer.Plural(len(list.Habits), "habit"))))
	}
	// A measurement that was saved without the best player ends without it, so that a finished result stays.
	saved := d.checkpoint.Trials
	beganWithoutBest := len(saved) > 0 && saved[0] != nil && len(saved[0].Sums) == len(specs)
	if best := d.bestPlayer(); best != nil && !beganWithoutBest {
		specs = append(specs, *best)
	}
	final := d.config.WithStrategies(specs)
	final.Name += "-discovered"
	// Seeds are unrelated however close they are, so the next one has fresh dice.
	final.Seed++
	text, err := final.ExplainedText()
	if err != nil {
		return nil, err
	}
	if err := d.output.Save(store.Files{store.DiscoveredFile: text}); err != nil {
		return nil, err
	}

	searchGames := d.gamesPlayed
	result, err := d.playFresh(ctx, final, "measuring", mostGamesForTables)
	if err != nil {
		return nil, err
	}
	discovery, err := d.newDiscovery(lists, result, searchGames)
	return &store.Run{Tally: result.Tally, Discovery: discovery}, err
}

// nameBesideBase returns a name that differs from the base's. The two can clash if the base comes from an
// earlier discovery, and so has a name such as "3 habits".
func (d *discoverer) nameBesideBase(name string) string {
	if strings.EqualFold(name, d.lineup.Strategies[0].Name) {
		return name + " (new)"
	}
	return name
}

// bestPlayer returns the strongest built-in player for the goal that can play under the config's rules
// and from its start. It returns nil if there is none, or if that is the base.
func (d *discoverer) bestPlayer() *strategies.Spec {
	var strongestFirst []strategies.Spec
	switch d.goal.Maximize {
	case maximizeWinShare:
		strongestFirst = append(strongestFirst, strategies.Spec{Player: "champion"})
	case maximizeAtLeast:
		if d.goal.AtLeast > 0 {
			strongestFirst = append(strongestFirst, strategies.Spec{Player: "target", Score: d.goal.AtLeast})
		}
	}
	strongestFirst = append(strongestFirst, strategies.Spec{Player: "optimal"}, strategies.Spec{Player: "expert"})

	base := d.lineup.Strategies[0]
	baseIsPlain := len(base.Habits) == 0 && base.Mistakes == 0 && base.Model == nil
	for _, player := range strongestFirst {
		player.Name = d.nameBesideBase(player.Player)
		if _, err := d.config.Game.Check(player); err != nil {
			continue
		}
		if baseIsPlain && base.Player == player.Player && base.Score == player.Score {
			return nil
		}
		return &player
	}
	return nil
}

// newDiscovery returns the result, from the finished trial of the discovered config.
func (d *discoverer) newDiscovery(lists []foundList, fresh *trial, searchGames int64) (*store.Discovery, error) {
	summary := fresh.Tally.Summary()
	discovery := &store.Discovery{
		Format:      store.DiscoveryFormat,
		Game:        summary.Game,
		Rules:       summary.Rules,
		HouseRules:  summary.HouseRules,
		Maximize:    d.goal.Maximize,
		AtLeast:     d.goal.target(),
		Seed:        d.config.Seed,
		FreshSeed:   summary.Seed,
		Games:       summary.Games,
		Base:        d.measured(&summary.Strategies[0]),
		SearchGames: searchGames,
	}
	for _, list := range lists {
		// The base comes first, so a list's place among the strategies is its length.
		length := len(list.Habits)
		found := store.HabitList{Measured: d.measured(&summary.Strategies[length])}
		found.Gain, found.GainCI95 = d.goal.gain(summary, fresh.Sums, length, length-1)
		found.ExactGain = answer.ExactGain(found.ExactValue, d.goal.exactValue(&summary.Strategies[length-1]))
		found.WithinNoise = isWithinNoise(found.GainCI95, found.ExactGain)
		for _, habit := range list.Habits {
			written, err := d.config.HabitJSON(habit)
			if err != nil {
				return nil, err
			}
			found.Habits = append(found.Habits, written)
			found.Sentences = append(found.Sentences, d.config.Game.Catalogue().Sentence(habit))
		}
		found.Notes = append(d.config.Game.Catalogue().Notes(list.Habits), d.jokerNote()...)
		found.Weights = d.weightsOf(list)
		discovery.Lists = append(discovery.Lists, found)
	}
	if len(lists) < d.longest {
		discovery.Longest = d.longest
	}
	if afterLists := len(lists) + 1; afterLists < len(summary.Strategies) {
		discovery.BestPlayer = new(d.measured(&summary.Strategies[afterLists]))
	}
	return discovery, nil
}

// jokerNote says what a joker scores, if the rules have one, since that decides which box beats its par.
func (d *discoverer) jokerNote() []string {
	const joker = "A joker is five alike once the yacht box is filled. "
	const inFull = "If its own upper box is filled, it scores in full as a full house or a straight."
	rules, isYacht := d.config.Game.RuleSet().(*yacht.Rules)
	switch {
	case !isYacht || rules.Joker == yacht.NoJoker:
		return nil
	case rules.Joker == yacht.FreeJoker:
		return []string{joker + "It may go in any box. " + inFull}
	}
	return []string{joker + "It must go in its own upper box if that is open, else in a lower box, else in any. " + inFull}
}

// weightsOf returns all the weights with which a list plays, the defaults among them.
func (d *discoverer) weightsOf(list foundList) map[string]float64 {
	spec := d.strategyWith(list, "")
	weights := map[string]float64{}
	for _, weight := range d.config.Game.Weights(spec.Player) {
		weights[weight.Name] = weight.Default
	}
	maps.Copy(weights, spec.Weights)
	return weights
}

func (d *discoverer) measured(strategy *sim.StrategySummary) store.Measured {
	value, interval := d.goal.measure(strategy)
	return store.Measured{Name: strategy.Name, Value: value, CI95: interval, ExactValue: d.goal.exactValue(strategy)}
}
