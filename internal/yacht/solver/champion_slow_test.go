//go:build slow

package solver

import (
	"context"
	"math"
	"testing"

	"fivedice/sim"
	"fivedice/sim/yacht"
)

func wholeGame(preset string) *lateGame {
	rules := must(yacht.Preset(preset))
	return &lateGame{rules: rules, start: rules.EmptySheet()}
}

// This test is not parallel, since the larger presets take much memory.
func TestTheForecastOfAWholeGameIsNearItsExactDistribution(t *testing.T) {
	for _, preset := range yacht.Presets() {
		g := wholeGame(preset)
		checkForecast(t, g.rules, g.start)
	}
}

func TestTheChampionsChancesAreCalibratedInAWholeGame(t *testing.T) {
	t.Parallel()
	checkCalibration(t, wholeGame("clubhouse"), 2, 240_000, 0.015)
	checkCalibration(t, wholeGame("clubhouse"), 4, 120_000, 0.025)
}

// seatShares is the champion's share of the wins against optimal, when it plays first and when second.
type seatShares [2]float64

func (c *championsTable) playedShares(t *testing.T, games int64) (shares seatShares) {
	t.Helper()
	for game, share := range c.play(t, c.champion.Player(c.optimal), c.optimalOpponents(1), games, 0) {
		shares[game%2] += share / float64(games/2)
	}
	return shares
}

// summedShares estimates the same shares with far less noise. A player that never left optimal's moves would
// take a half. Each of the champion's turns adds to that the difference between its chance before the roll, and
// the chance if it played that turn for the mean too. With 20,000 games, a seat's standard error is about 0.0002.
func (c *championsTable) summedShares(t *testing.T, games int64) seatShares {
	t.Helper()
	gains := make([]float64, games)
	player := observedPlayer{Player: c.champion.Player(c.optimal)}
	player.observe = func(ctx context.Context, turn *yacht.Turn, _ sim.Move) error {
		if turn.Rerolls() < c.rules.Rolls-1 {
			return nil
		}
		opponents := opponentsOf(turn)
		var curve winCurve
		curve.set([]finalScore{c.champion.finalScoreOf(opponents[0])})
		own := c.champion.finalScoreOf(Playing(turn.Sheet()))
		chance, err := c.champion.Chance(ctx, turn.Sheet(), opponents)
		gains[turn.Spot().Game()-1] += chance - curve.chanceOf(own.points, own.toCome)
		return err
	}
	c.play(t, player, c.optimalOpponents(1), games, 0)
	shares := seatShares{0.5, 0.5}
	for game, gain := range gains {
		shares[game%2] += gain / float64(games/2)
	}
	return shares
}

// sharesAgainstOptimal returns the summed shares, once it has checked them against games that were played out.
func sharesAgainstOptimal(t *testing.T, preset string) seatShares {
	t.Helper()
	const playedGames = 400_000
	table := newChampionsTable(t.Context(), wholeGame(preset))
	summed := table.summedShares(t, 20_000)
	played := table.playedShares(t, playedGames)
	t.Logf("%s, by seat: the summed shares are %.4f, and those played %.4f", preset, summed, played)
	noise := 3 * math.Sqrt(0.25/(playedGames/2))
	if math.Abs(summed[0]-played[0]) > noise || math.Abs(summed[1]-played[1]) > noise {
		t.Errorf("%s: the summed shares are %.4f, but those played %.4f", preset, summed, played)
	}
	return summed
}

func TestTheChampionBeatsOptimalAtClubhouse(t *testing.T) {
	t.Parallel()
	shares := sharesAgainstOptimal(t, "clubhouse")
	if share := (shares[0] + shares[1]) / 2; share < 0.512 {
		t.Errorf("it takes %.4f of the wins, want at least 0.512", share)
	}
}

func TestTheChampionIsNearTheBestReplyAtClassic(t *testing.T) {
	t.Parallel()
	// These are from a separate program, which solves the game against optimal exactly.
	bestReplies := seatShares{0.5161, 0.5222}
	for seat, share := range sharesAgainstOptimal(t, "classic") {
		if best := bestReplies[seat]; share < best-0.005 || share > best {
			t.Errorf("in seat %d it takes %.4f of the wins, and the best reply %.4f", seat+1, share, best)
		}
	}
}
