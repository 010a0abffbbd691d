package expression

import (
	"math/rand/v2"
	"slices"
	"sync"

	expressgame "fivedice/internal/express"
	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/sim/yacht"
)

// testGame is a real game's language, and turns from games played at random.
type testGame[T sim.Turn[T]] struct {
	Language[T]
	turns []T
}

const testTurns = 3000

func must[V any](value V, err error) V {
	if err != nil {
		panic(err)
	}
	return value
}

func LanguageOf[T sim.Turn[T], S registry.Setup[T]](game *registry.Definition[T, S], setup S) Language[T] {
	return Language[T]{
		Variables: game.Variables,
		AllBoxes:  game.Boxes,
		Boxes:     setup.BoxNames(),
		Hands:     any(setup).(registry.Hands[T]),
		Losses:    madeUpLosses[T],
	}
}

// madeUpLosses spares these tests a solution. It gives zeros, whole numbers and fractions, by turn and move.
func madeUpLosses[T sim.Turn[T]](turns []*T, losses []registry.MoveLosses) {
	for i, turn := range turns {
		moves := (*turn).Moves()
		for move := range moves.All() {
			losses[i][move] = float64((uint64(moves)%101+7*uint64(move))%12) / 3
		}
	}
}

func randomMove(random *rand.Rand, among sim.Moves) sim.Move {
	return slices.Collect(among.All())[random.IntN(among.Len())]
}

var expressGame = sync.OnceValue(func() *testGame[express.Turn] {
	mayStop := map[string]setting.Value{"may_stop": {Flag: true}}
	setup := must(expressgame.Definition.Open("standard", mayStop, nil))
	game := &testGame[express.Turn]{Language: LanguageOf(&expressgame.Definition, setup)}
	random := rand.New(rand.NewPCG(1, 1))
	rules, _ := setup.RuleSet().(*express.Rules)
	turn := rules.Turn(express.Sheet{}, 0)
	var sheet express.Sheet
	for range testTurns {
		turn = turn.At(sheet, dice.Throw(random.IntN(dice.Throws)).Hand())
		game.turns = append(game.turns, turn)
		sheet = turn.After(randomMove(random, turn.Moves()&express.PlayOn))
		if sheet.Over() {
			sheet = express.Sheet{}
		}
	}
	return game
})

// OpenYahtzee is set from outside this package, since the package that defines Yacht imports this one.
var OpenYahtzee func() (Language[yacht.Turn], *yacht.Rules)

// yachtGame has jokers, and five alike far more often than real dice.
var yachtGame = sync.OnceValue(func() *testGame[yacht.Turn] {
	language, rules := OpenYahtzee()
	game := &testGame[yacht.Turn]{Language: language}
	random := rand.New(rand.NewPCG(1, 1))
	sheet := rules.EmptySheet()
	turn := rules.Turn(sheet, 0, 0)
	for range testTurns {
		hand := dice.Throw(random.IntN(dice.Throws)).Hand()
		if random.IntN(4) == 0 {
			hand = must(dice.HandOf(slices.Repeat([]int{1 + random.IntN(6)}, 5)...))
		}
		turn = turn.At(sheet, hand, random.IntN(rules.Rolls))
		game.turns = append(game.turns, turn)
		sheet = rules.Fill(sheet, hand, yacht.Box(randomMove(random, turn.Moves()&yacht.Fills)))
		if sheet.Open() == 0 {
			sheet = rules.EmptySheet()
		}
	}
	return game
})

// trialOf returns a function that applies a habit to sets of moves, one for each turn, as a trial.
func trialOf[T sim.Turn[T]](h habit.Habit[T], turns []T) func(moves []sim.Moves) {
	indexes := make([]int32, len(turns))
	for i := range indexes {
		indexes[i] = int32(i)
	}
	follower := habit.NewFollower(nil, habit.Chain[T]{h})
	return func(moves []sim.Moves) { follower.Narrow(turns, indexes, moves) }
}

// tryHabit returns what a habit leaves of each turn's moves: none where it fails.
func tryHabit[T sim.Turn[T]](h habit.Habit[T], turns []T, among []sim.Moves) []sim.Moves {
	kept := slices.Clone(among)
	trialOf(h, turns)(kept)
	return kept
}

func allMoves[T sim.Turn[T]](turns []T) []sim.Moves {
	var moves []sim.Moves
	for _, turn := range turns {
		moves = append(moves, turn.Moves())
	}
	return moves
}
