package solver

import (
	"cmp"
	"context"
	"slices"

	"fivedice/internal/blocks"
	"fivedice/internal/kernel"
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// Which states are worth a place in a decision table.
//
// Games visit the states very unevenly, and which ones they visit depends on the habits. So a few trial
// games are played, and the groups are ranked by how often those came by. The trial has dice of its own,
// and decides only how quickly a move is found, never which move it is.

const (
	// trialGamesPerGroup makes the trial cost a small part of what filling the chosen groups does.
	trialGamesPerGroup = 2
	maxTrialGames      = 20_000
)

// busiestGroups returns the numbers of the groups that a player visits most, up to a count, from the lowest up.
func (t *DecisionTable) busiestGroups(ctx context.Context, player sim.Player[yacht.Turn], count int) ([]int, error) {
	if count == 0 {
		return nil, nil
	}
	visits := make([]int, t.groupCount)
	if count < int(t.openGroups()) {
		countVisit := func(turn *yacht.Turn, move sim.Move) {
			if move < yacht.FirstKeep {
				visits[t.stateIndex(t.keyOf(turn.Sheet()), turn.Sheet().Upper())/kernel.Lanes]++
			}
		}
		if err := t.WatchGames(ctx, player, min(count*trialGamesPerGroup, maxTrialGames), countVisit); err != nil {
			return nil, err
		}
	}

	// Many groups have had no visit or one. Of those, the likelier are at the busier nodes.
	type rankedGroup struct{ number, visits, visitsToNode int }
	var ranking []rankedGroup
	for _, key := range slices.Concat(t.levels[1:]...) {
		first := int(t.nodes[key].firstGroup)
		byGroup := visits[first:][:t.nodes[key].groupCount()]
		visitsToNode := 0
		for _, visits := range byGroup {
			visitsToNode += visits
		}
		for i, visits := range byGroup {
			ranking = append(ranking, rankedGroup{number: first + i, visits: visits, visitsToNode: visitsToNode})
		}
	}
	slices.SortFunc(ranking, func(a, b rankedGroup) int {
		return cmp.Or(b.visits-a.visits, b.visitsToNode-a.visitsToNode, a.number-b.number)
	})

	var groups []int
	for _, group := range ranking[:min(count, len(ranking))] {
		groups = append(groups, group.number)
	}
	slices.Sort(groups)
	return groups, nil
}

// WatchGames plays some games outside any run, on dice that are always the same. It shows watch each turn
// with its move, from one goroutine.
func (t *DecisionTable) WatchGames(
	ctx context.Context, player sim.Player[yacht.Turn], games int, watch func(*yacht.Turn, sim.Move),
) error {
	game, err := yacht.NewGame(t.rules, t.start)
	if err != nil {
		return err
	}
	watched := sim.Strategy[yacht.Turn]{Name: "sample", Player: watchedPlayer{player: player, watch: watch}}
	experiment, err := sim.NewExperiment(game, sim.Lineup[yacht.Turn]{Strategies: []sim.Strategy[yacht.Turn]{watched}})
	if err != nil {
		return err
	}
	const seed = 0
	return experiment.Play(ctx, experiment.NewTally(seed, 1), int64(games), blocks.Options{Workers: 1})
}

type watchedPlayer struct {
	player sim.Player[yacht.Turn]
	watch  func(*yacht.Turn, sim.Move)
}

// Choose implements sim.Player.
func (w watchedPlayer) Choose(ctx context.Context, turns []yacht.Turn, moves []sim.Move) error {
	if err := w.player.Choose(ctx, turns, moves); err != nil {
		return err
	}
	for i, move := range moves {
		w.watch(&turns[i], move)
	}
	return nil
}
