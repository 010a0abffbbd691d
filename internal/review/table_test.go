package review_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/internal/review"
	"fivedice/internal/written"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/strategies"
)

func tableOf(t *testing.T, yaml string) *review.Table {
	t.Helper()
	return must(readWritten(yaml).Review(t.Context(), review.Options{}))
}

func TestAWinningGambleIsNoMistakeAndTheSafeMoveIsOne(t *testing.T) {
	t.Parallel()
	// Only 29 or 30 in choice reach the rival. From 5,6,6,6,6, a reroll of the 5 wins 1 in 6, and ties 1 in 6.
	const game = `{game: yacht, rules: {rolls: 2}, players: [{name: Rival, start: {score: %d, over: true}},
		{name: Me, start: {open: [choice], upper: 63, score: 200}}], turns: [{player: Me, %s}]}`
	gamble := tableOf(t, fmt.Sprintf(game, 230, "rolls: [56666, 6], keeps: [6666], box: choice"))
	me := gamble.Players[1]
	near(t, "the chance", me.Moves[0].Win.Chance, 1.0/12, 1e-9)
	near(t, "the points given up", me.Loss, 1.5, 1e-9)
	if *me.ChanceLoss != 0 || len(me.Mistakes()) != 0 || asJSON(gamble.Chances[1].Chances) != "[0.5,0.5]" {
		t.Errorf("the gamble is reviewed as %s", asJSON(gamble))
	}
	near(t, "the loss of standing", *tableOf(t, fmt.Sprintf(game, 230, "rolls: [56666], box: choice")).Players[1].ChanceLoss, 1.0/12, 1e-9)
	needless := tableOf(t, fmt.Sprintf(game, 229, "rolls: [56666, 6], keeps: [6666], box: choice"))
	near(t, "the loss of a needless gamble", *needless.Players[1].ChanceLoss, 0.5-1.0/6-1.0/12, 1e-9)
	assumed := tableOf(t, fmt.Sprintf(game, 230, "rolls: [56666, 56666], box: choice")).Players[1].Moves[0]
	if assumed.Played != "keep 6,6,6,6" || !assumed.Assumed {
		t.Errorf("the keep is taken to be %s", asJSON(assumed))
	}
}

// playOut plays a game to its end on seeded dice. Seat 0 takes the best move of advise, and the others any move.
// It returns each seat's moves, as advise values them.
func playOut(t *testing.T, game *games.Written, seed uint64, estimate bool) (played [][]strategies.AdvisedMove) {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 0))
	played = make([][]strategies.AdvisedMove, len(game.Seats))
	for state := must(game.Follow()); !state.Over; state = must(game.Follow()) {
		if state.ToThrow > 0 {
			faces := make([]int, state.ToThrow)
			for i := range faces {
				faces[i] = 1 + random.IntN(6)
			}
			game.Turns = must(state.WithDice(game.Turns, faces))
			continue
		}
		catalogue := game.Game.Catalogue()
		keys := games.Keys{Preset: catalogue.Presets[0], Position: state.Sheets[state.Seat].Standing.Position}
		question := strategies.Question{Hand: new(must(dice.HandOf(state.Dice...))), Opponents: state.Goal.Opponents, Estimate: estimate}
		if catalogue.Name == "yacht" {
			question.Rerolls = &state.Rerolls
		}
		moves := must(must(games.Open(catalogue.Name, keys)).Advise(t.Context(), question)).Moves
		move := moves[min(state.Seat, 1)*random.IntN(len(moves))]
		played[state.Seat] = append(played[state.Seat], move)
		legal := state.Moves[slices.IndexFunc(state.Moves, func(m written.Move) bool { return m.Text == move.Text })]
		game.Turns = must(state.WithMove(game.Turns, legal.Move))
	}
	return played
}

func checkTableAddsUp(t *testing.T, table *review.Table) {
	t.Helper()
	best := slices.MaxFunc(table.Players, func(a, b *review.Review) int { return a.Score - b.Score }).Score
	for seat, player := range table.Players {
		near(t, "the sum", player.Expected+player.Luck-player.Loss, float64(player.Score), 1e-6)
		if wins := table.Chances[len(table.Chances)-1].Chances[seat] > 0; wins != (player.Score == best) {
			t.Errorf("seat %d ends with %d of %d, and the chances are %v", seat, player.Score, best, table.Chances)
		}
	}
	for _, point := range table.Chances {
		sum := 0.0
		for _, chance := range point.Chances {
			sum += chance
		}
		near(t, "the sum of the chances", sum, 1, 1e-9)
	}
}

func TestInYachtEachLossOfChanceIsThatOfAdvise(t *testing.T) {
	t.Parallel()
	for seed, players := range []string{"A, B", "A, B", "A, B, C"} {
		game := readWritten("{game: yacht, start: {open: [fives, sixes, choice, full_house], upper: 30, score: 90}, players: [" + players + "]}")
		advised := playOut(t, game, uint64(seed), false)
		table := must(game.Review(t.Context(), review.Options{}))
		checkTableAddsUp(t, table)
		for seat, player := range table.Players {
			for i, move := range player.Moves {
				// A move that champion's estimate finds best is not solved for.
				if want := advised[seat][i].Loss; move.Win.Loss > 0 || want > 0.03 {
					near(t, "the loss of "+move.Played, move.Win.Loss, want, 1e-9)
				}
			}
		}
		if *table.Players[0].ChanceLoss != 0 || *table.Players[1].ChanceLoss == 0 {
			t.Errorf("the advised and the random player are reviewed as %s", asJSON(table.Players))
		}
	}
}

func TestInExpressPlayersEndApartAndNoneSeesAnothersMove(t *testing.T) {
	t.Parallel()
	game := readWritten("{game: express, players: [A, B, C]}")
	playOut(t, game, 1, true)
	file := string(must(configfile.MarshalWrittenGame(game)))
	table := tableOf(t, file)
	checkTableAddsUp(t, table)
	a, b := table.Players[0], table.Players[1]
	if *a.ChanceLoss > 0.05 || *b.ChanceLoss < 0.1 || len(a.Moves) == len(b.Moves) {
		t.Errorf("the advised and the random player are reviewed as %s", asJSON(table.Players))
	}
	if throws := strings.Count(file, "dice:"); throws != len(table.Chances)-1 {
		t.Errorf("%d throws have %d chances", throws, len(table.Chances))
	}
	if first, last := a.Moves[0].Win.Opponents, table.Players[2].Moves[0].Win.Opponents; !slices.Equal(first, last) {
		t.Errorf("on the first throw one player sees %v, and another %v", first, last)
	}
}

func TestUndoTakesBackExactlyTheLastDiceOrMove(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"yacht", "express"} {
		game := readWritten("{game: " + name + ", players: [A, B]}")
		random := rand.New(rand.NewPCG(1, 0))
		for state := must(game.Follow()); !state.Over; state = must(game.Follow()) {
			before := string(must(configfile.MarshalWrittenGame(game)))
			var turns []registry.WrittenTurn
			if state.ToThrow > 0 {
				faces := dice.Hand(random.IntN(dice.Hands)).Faces()
				turns = must(state.WithDice(game.Turns, faces[:state.ToThrow]))
			} else {
				turns = must(state.WithMove(game.Turns, state.Moves[random.IntN(len(state.Moves))].Move))
			}
			if _, err := state.WithMove(game.Turns, sim.Move(63)); err == nil {
				t.Errorf("an illegal move is taken after\n%s", before)
			}
			game.Turns = written.Undo(turns)
			if undone := string(must(configfile.MarshalWrittenGame(game))); undone != before {
				t.Fatalf("undoing gives\n%s\nand not\n%s", undone, before)
			}
			game.Turns = turns
		}
	}
}

func TestUnwrittenKeepsAreTheBestThatFitAndStillAddUp(t *testing.T) {
	t.Parallel()
	const game = "{game: yacht, start: {open: [fives, large_straight], upper: 50, score: 140}, turns: [{%s}]}"
	reviewTurn := func(turn string) *review.Review { return reviewOf(t, fmt.Sprintf(game, turn)) }
	least := 1000.0
	for _, first := range []string{"none", "2", "5", "25", "55", "255"} {
		for _, second := range []string{"none", "5", "55"} {
			least = min(least, reviewTurn("rolls: [12556, 23455, 15556], keeps: ["+first+", "+second+"], box: fives").Loss)
		}
	}
	assumed := reviewTurn("rolls: [12556, 23455, 15556], box: fives")
	near(t, "the loss", assumed.Loss, least, 1e-9)
	diceOnly := reviewTurn("dice: 15556, box: fives")
	near(t, "the sum", diceOnly.Expected+diceOnly.Luck-diceOnly.Loss, assumed.Value, 1e-9)
	if !assumed.Moves[0].Assumed || assumed.Moves[2].Assumed || len(diceOnly.Moves) != 1 || !diceOnly.Moves[0].DiceOnly {
		t.Errorf("they are marked as %s and %s", asJSON(assumed), asJSON(diceOnly))
	}
	if only := reviewTurn("rolls: [11122, 33456], box: fives").Moves[0]; only.Assumed {
		t.Errorf("the only keep that fits is marked as %s", asJSON(only))
	}
	if stood := reviewTurn("rolls: [23456, 23456, 23456], box: large straight"); len(stood.Moves) != 1 || stood.Loss != 0 {
		t.Errorf("repeated dice are reviewed as %s", asJSON(stood))
	}
}
