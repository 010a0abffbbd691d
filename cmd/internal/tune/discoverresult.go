package tune

import (
	"bytes"
	"context"

	"fivedice/cmd/internal/listsearch"
	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/sim"
	"fivedice/strategies"
)

// saveLists writes the lists as a config, and returns that config. It is not read back from the folder,
// where a file that the user has edited stays as it is.
func (d *discoverer) saveLists(dir string, lists []listsearch.List) (*configfile.Config, error) {
	best := d.bestPlayer()
	toSave, err := d.discoveredConfig(lists, best, "")
	if err != nil {
		return nil, err
	}
	if err := d.output.Save(store.Files{store.DiscoveredFile: toSave}); err != nil {
		return nil, err
	}
	toPlay, err := d.discoveredConfig(lists, best, dir)
	if err != nil {
		return nil, err
	}
	return configfile.Read(store.DiscoveredFile, bytes.NewReader(toPlay), configfile.Flags{})
}

// measure saves the lists as a config, and plays that. So running the file repeats every figure.
func (d *discoverer) measure(ctx context.Context, dir string, lists []listsearch.List) (*store.Run, error) {
	// Decision tables for more games than this would take hundreds of megabytes for each list.
	const mostGamesToPrepareFor = 100_000

	final, err := d.saveLists(dir, lists)
	if err != nil {
		return nil, err
	}
	lineup, err := final.Lineup()
	if err != nil {
		return nil, err
	}

	request := trialRequest{
		config:    final,
		firstGame: 1,
		games:     final.Games,
		folds:     folds,
		keepTally: true,
		onPlayed:  (&stage{bar: d.Progress, label: "measuring", total: final.Games}).show,
	}
	saved := &journal{Trials: d.checkpoint.Trials}
	result := saved.next(request.shape(len(lineup.Strategies)))
	d.checkpoint.Trials = saved.Trials
	player := trialPlayer{
		Options:           d.Options,
		goal:              d.goal,
		gamesToPrepareFor: min(final.Games, mostGamesToPrepareFor),
		saveIfDue:         d.saveIfDue,
	}
	if _, err := player.finish(ctx, request, lineup, result); err != nil {
		return nil, err
	}

	discovery, err := d.newDiscovery(lists, result)
	if err != nil {
		return nil, err
	}
	return &store.Run{
		Experiment:     d.checkpoint.Discovery,
		PlayersVersion: final.Game.Version(),
		Games:          final.Games,
		Finished:       true,
		Tally:          result.Tally,
		Discovery:      discovery,
	}, nil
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
func (d *discoverer) newDiscovery(lists []listsearch.List, fresh *trial) (*store.Discovery, error) {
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
		SearchGames: d.searchGames,
	}
	for _, list := range lists {
		// The base comes first, so a list's place among the strategies is its length.
		length := len(list)
		found := store.HabitList{Measured: d.measured(&summary.Strategies[length])}
		found.Gain, found.GainCI95 = d.goal.gainOver(summary, fresh.Sums, length, length-1)
		found.ExactGain = report.ExactGain(found.ExactValue, d.goal.exactValue(&summary.Strategies[length-1]))
		found.WithinNoise = isWithinNoise(found.GainCI95, found.ExactGain)
		for _, habit := range d.habitsOf(list) {
			written, err := d.habitJSON(habit)
			if err != nil {
				return nil, err
			}
			found.Habits = append(found.Habits, written)
			found.Sentences = append(found.Sentences, d.config.Game.Catalogue().Sentence(habit))
		}
		discovery.Lists = append(discovery.Lists, found)
	}
	if afterLists := len(lists) + 1; afterLists < len(summary.Strategies) {
		discovery.BestPlayer = new(d.measured(&summary.Strategies[afterLists]))
	}
	return discovery, nil
}

func (d *discoverer) measured(strategy *sim.StrategySummary) store.Measured {
	value, interval := d.goal.measure(strategy)
	return store.Measured{Name: strategy.Name, Value: value, CI95: interval, ExactValue: d.goal.exactValue(strategy)}
}
