package solver

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"fivedice/sim"
	"fivedice/sim/dice"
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
	trialBatch         = 512
)

// busiestGroups returns the numbers of the groups that a player visits most, up to a count, from the lowest up.
func (s *stateSpace) busiestGroups(ctx context.Context, player yacht.Player, count int) ([]int, error) {
	if count == 0 {
		return nil, nil
	}
	visits := make([]int, s.groupCount)
	if count < int(s.openGroups()) {
		if err := s.countVisits(ctx, player, min(count*trialGamesPerGroup, maxTrialGames), visits); err != nil {
			return nil, err
		}
	}

	// Many groups have had no visit or one. Of those, the likelier are at the busier nodes.
	type rankedGroup struct{ number, visits, visitsToNode int }
	var ranking []rankedGroup
	for _, key := range slices.Concat(s.levels[1:]...) {
		first := int(s.nodes[key].firstGroup)
		byGroup := visits[first:][:s.nodes[key].groupCount()]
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

// countVisits plays some games, and adds their turns to the visits of each group.
func (s *stateSpace) countVisits(ctx context.Context, player yacht.Player, games int, visits []int) error {
	trial := trialGames{
		space:     s,
		player:    player,
		random:    rand.New(rand.NewPCG(0, 0)),
		blankTurn: s.rules.Turn(s.start, 0, 0),
	}
	for ; games > 0; games -= trialBatch {
		sheets := slices.Repeat([]yacht.Sheet{s.start}, min(games, trialBatch))
		for range s.start.Open().Len() {
			for _, sheet := range sheets {
				visits[s.groupOf(sheet)]++
			}
			if err := trial.playRound(ctx, sheets); err != nil {
				return err
			}
		}
	}
	return nil
}

// trialGames plays games side by side, outside any run.
type trialGames struct {
	space     *stateSpace
	player    yacht.Player
	random    *rand.Rand
	blankTurn yacht.Turn

	turns []yacht.Turn
	moves [trialBatch]sim.Move
}

// playRound plays a turn on each sheet. It replaces the sheets with the new ones, in another order.
func (g *trialGames) playRound(ctx context.Context, sheets []yacht.Sheet) error {
	rules := &g.space.rules
	g.turns = g.turns[:0]
	for _, sheet := range sheets {
		g.turns = append(g.turns, g.blankTurn.At(sheet, g.complete(keepNone), rules.Rolls-1))
	}
	finished := sheets[:0]
	for len(g.turns) > 0 {
		if err := g.player.Choose(ctx, g.turns, g.moves[:len(g.turns)]); err != nil {
			return err
		}
		rolling := g.turns[:0]
		for i, turn := range g.turns {
			move := g.moves[i]
			if move < yacht.FirstKeep {
				finished = append(finished, rules.Fill(turn.Sheet(), turn.Hand(), yacht.Box(move)))
				continue
			}
			hand := g.complete(keptBy(turn.Hand(), move))
			rolling = append(rolling, turn.At(turn.Sheet(), hand, turn.Rerolls()-1))
		}
		g.turns = rolling
	}
	return ctx.Err()
}

// complete throws the dice that a keep lacks.
func (g *trialGames) complete(keep int) dice.Hand {
	graph := sharedDiceGraph()
	set := keep
	for faces := g.random.IntN(dice.Throws); set < keepCount; faces /= dieFaces {
		set = int(graph.withOneMore[set][faces%dieFaces])
	}
	return dice.Hand(set - keepCount)
}
