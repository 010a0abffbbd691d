package express

import (
	"context"
	"math"

	"fivedice/internal/registry"
	"fivedice/sim"
	"fivedice/sim/express"
)

const greedyName = "greedy"

func newGreedy(_ context.Context, setup *Setup, request *playerRequest) (builtPlayer, error) {
	built := builtPlayer{Base: randomAmongBest(highestScoringMoves)}
	if request.HabitsRead == registry.ReadsEverything {
		return built, nil
	}
	if costs, fits := scoreCosts(&setup.rules); fits {
		built.Base = &cheapestPlayer{costs: costs}
	}
	built.WithHabits = setup.sharedGames.greedyFollower(built.Base, request)
	return built, nil
}

// highestScoringMoves returns the moves that leave the highest score. It is habit.Highest
// written out, since a call for each move, or a branch on each score, slows the whole game.
func highestScoringMoves(turn *express.Turn) sim.Moves {
	highest := math.MinInt
	var kept sim.Moves
	for rest := splitsOf(turn.Moves()); rest != 0; rest &= rest - 1 {
		score := turn.ScoreAfter(rest.First())
		thisMove := rest & -rest
		// Two plain conditions compile without jumps, where a switch would not.
		if score > highest {
			kept = 0
		}
		if score < highest {
			thisMove = 0
		}
		kept |= thisMove
		highest = max(highest, score)
	}
	return preferSplits(turn.Moves(), kept)
}
