//go:build slow

package sim_test

import (
	"fmt"
	"testing"

	"fivedice/internal/limits"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

// With only choice open, each player throws all five dice again, once, if they sum to less than its limit.
func TestIntervalsOfWinDifferencesCoverInYacht(t *testing.T) {
	t.Parallel()
	var firstRoll [31]float64
	for hand := range dice.Hand(dice.Hands) {
		firstRoll[pips(hand)] += chanceOf(hand)
	}
	var players []sim.Player[yacht.Turn]
	var distributions [][31]float64
	for _, limit := range []int{16, 13, 20, 0} {
		players = append(players, yachtFunc(func(turn yacht.Turn) sim.Move {
			if turn.Rerolls() == 2 && pips(turn.Hand()) < limit {
				keepNone, _ := turn.Keeping()
				return keepNone
			}
			return sim.Move(yacht.Choice)
		}))
		var final [31]float64
		for first, chance := range firstRoll {
			if first >= limit {
				final[first] += chance
				continue
			}
			for second, secondChance := range firstRoll {
				final[second] += chance * secondChance
			}
		}
		distributions = append(distributions, final)
	}
	// expectedShare goes through every score of the players that have none yet. The first is the one to win.
	var expectedShare func(players []int, scores []float64) float64
	expectedShare = func(players []int, scores []float64) float64 {
		if len(scores) == len(players) {
			return shareOfWin(scores[0], scores[1:]...)
		}
		var sum float64
		for score, chance := range distributions[players[len(scores)]] {
			sum += chance * expectedShare(players, append(scores, float64(score)))
		}
		return sum
	}
	shareAgainst := func(player int, rivals ...int) float64 {
		return expectedShare(append([]int{player}, rivals...), make([]float64, 0, limits.MaxSeats))
	}

	for _, s := range []seating{
		{opponents: 1}, {opponents: 2}, {seats: 2}, {seats: 3}, {seats: 4}, {opponents: 1, watches: true},
	} {
		t.Run(fmt.Sprintf("%+v", s), func(t *testing.T) {
			t.Parallel()
			e := must(sim.NewExperiment(yachtGame(yacht.Choice), seatPlayers(s, players)))
			checkCoverage(t, e, s.trueDifference(shareAgainst))
		})
	}
}

// Everybody stops after one throw, so the truth is a sum over the hands.
func TestIntervalsOfWinDifferencesCoverInExpress(t *testing.T) {
	t.Parallel()
	rules := must(express.Preset("standard"))
	rules.MayStop = true
	start := must(rules.Sheet([express.Rows]int{0, 0, 4, 5, 0, 6, 5, 0, 4, 0, 0}, [6]int{6, 0, 0, 0, 0, 6}))
	var players []sim.Player[express.Turn]
	for _, carelessEvery := range []dice.Hand{7, 5, 3, 2} {
		players = append(players, expressFunc(func(turn express.Turn) sim.Move {
			best := turn.Moves().First()
			for move := range (turn.Moves() & express.PlayOn).All() {
				if turn.Hand()%carelessEvery != 0 && turn.ScoreAfter(move) > turn.ScoreAfter(best) {
					best = move
				}
			}
			return best + express.Stop
		}))
	}
	scoreOf := func(player int, hand dice.Hand) float64 {
		turn := rules.Turn(start, hand)
		return float64(turn.ScoreAfter(players[player].(expressFunc)(turn)))
	}
	shareAgainst := func(player int, rivals ...int) float64 {
		var sum float64
		for hand := range dice.Hand(dice.Hands) {
			var others []float64
			for _, rival := range rivals {
				others = append(others, scoreOf(rival, hand))
			}
			sum += chanceOf(hand) * shareOfWin(scoreOf(player, hand), others...)
		}
		return sum
	}

	game := must(express.NewGame(rules, start))
	for _, s := range []seating{{opponents: 1}, {seats: 3}} {
		t.Run(fmt.Sprintf("%+v", s), func(t *testing.T) {
			t.Parallel()
			checkCoverage(t, must(sim.NewExperiment(game, seatPlayers(s, players))), s.trueDifference(shareAgainst))
		})
	}
}
