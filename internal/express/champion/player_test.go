package champion

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim/dice"
	"fivedice/sim/express"
)

func TestExp2AgreesWithFloats(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Int64Range(-maxLogOdds*fixedOne, maxLogOdds*fixedOne).Draw(t, "x")
		want := math.Exp2(float64(x)/fixedOne) * certain
		if got := float64(exp2(x)); math.Abs(got-want) > 1+2e-6*want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestTheOrderOfOpponentsDoesNotMatter(t *testing.T) {
	t.Parallel()
	m := standardModel()
	rapid.Check(t, func(t *rapid.T) {
		random := newRandom(rapid.Uint64().Draw(t, "seed"))
		turn := randomTurn(m, random)
		opponents := []Opponent{randomOpponent(m, random), randomOpponent(m, random), randomOpponent(m, random)}
		if rapid.Bool().Draw(t, "twins") {
			opponents[2] = opponents[0]
		}
		reordered := rapid.Permutation(opponents).Draw(t, "order")
		var want, got [64]Estimate
		m.Chances(&turn, opponents, &want)
		m.Chances(&turn, reordered, &got)
		if got != want || m.Move(&turn, reordered) != m.Move(&turn, opponents) {
			t.Fatalf("%v: the order changes the chances or the move", turn)
		}
	})
}

func TestAnotherOpponentNeverHelps(t *testing.T) {
	t.Parallel()
	m := standardModel()
	random := newRandom(2)
	for range 300 {
		turn := randomTurn(m, random)
		playing := Playing(expertsSheet(m, 10, random))
		var alone, both [64]Estimate
		m.Chances(&turn, []Opponent{playing}, &alone)
		m.Chances(&turn, []Opponent{playing, randomOpponent(m, random)}, &both)
		for move := range turn.Moves().All() {
			if both[move].Chance > alone[move].Chance {
				t.Fatalf("%v: %v against one opponent, and %v against two", turn, alone[move], both[move])
			}
		}
	}
}

func TestASettledWinIsPlayedForTheMean(t *testing.T) {
	t.Parallel()
	m := standardModel()
	random := newRandom(3)
	for _, c := range []struct {
		opponents []Opponent
		chance    float64
	}{
		{opponents: nil, chance: 1},
		{opponents: []Opponent{Finished(-2300), Finished(-1_000_000)}, chance: 1},
		{opponents: []Opponent{Finished(3400), Playing(express.Sheet{})}, chance: 0},
	} {
		for range 300 {
			turn := randomTurn(m, random)
			move := m.Move(&turn, c.opponents)
			var estimates [64]Estimate
			m.Chances(&turn, c.opponents, &estimates)
			if move != expertsMove(m, turn) || estimates[move] != (Estimate{Chance: c.chance, Settled: true}) {
				t.Fatalf("%v against %v: %s, with %v", turn, c.opponents, turn.Describe(move), estimates[move])
			}
		}
	}
}

func TestAHopelessGameIsPlayedForTheMean(t *testing.T) {
	t.Parallel()
	m := standardModel()
	random := newRandom(4)
	for range 500 {
		turn := randomTurn(m, random)
		// Only a long run of free throws could reach this score.
		if move := m.Move(&turn, []Opponent{Finished(2500)}); move != expertsMove(m, turn) {
			t.Fatalf("%v: %s", turn, turn.Describe(move))
		}
	}
}

func TestASureWinIsNeverPassedUp(t *testing.T) {
	t.Parallel()
	m := standardModel()
	random := newRandom(5)
	expertPlaysOn := 0
	for range 500 {
		turn := m.rules.Turn(expertsSheet(m, 19, random), randomHand(random))
		for ending := range turn.Moves().All() {
			final := turn.After(ending)
			if !final.Over() {
				continue
			}
			toBeat := final.Score() - 10
			after := turn.After(m.Move(&turn, []Opponent{Finished(0), Finished(toBeat)}))
			worstCase := after.Score()
			if !after.Over() {
				worstCase -= m.rules.Penalty * (express.Rows - after.RowsUsed())
			}
			if toBeat >= 0 && worstCase <= toBeat {
				t.Fatalf("%v: it may lose to %d", turn, toBeat)
			}
			if experts := turn.After(expertsMove(m, turn)); !experts.Over() && toBeat >= 0 {
				expertPlaysOn++
			}
		}
	}
	if expertPlaysOn < 100 {
		t.Errorf("the expert plays on in only %d of those turns", expertPlaysOn)
	}
}

func TestATieSplitsTheWin(t *testing.T) {
	t.Parallel()
	m := standardModel()
	sheet := must(m.rules.Sheet([express.Rows]int{0, 0, 5, 6, 9, 10, 8, 4}, [6]int{7, 7, 0, 0, 0, 7}))
	m.rules.Play(&sheet, express.NewSplit(1, 8, 9))
	tied := Finished(sheet.Score())
	for want, opponents := range map[float64][]Opponent{
		1:       {Finished(sheet.Score() - 10)},
		1.0 / 2: {tied, Finished(0)},
		1.0 / 3: {tied, Playing(sheet)},
		1.0 / 4: {tied, tied, tied},
		0:       {tied, Finished(sheet.Score() + 10)},
	} {
		if got := m.LookAhead(&sheet, opponents); !got.Settled || math.Abs(got.Chance-want) > 1e-8 {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

// bruteForce finds the best chance of beating a final score, by trying every move on every throw.
type bruteForce struct {
	turn   express.Turn
	toBeat int
	known  map[express.Sheet]float64
}

func (b *bruteForce) chance(sheet express.Sheet) float64 {
	switch {
	case sheet.Over() && sheet.Score() > b.toBeat:
		return 1
	case sheet.Over():
		return 0
	}
	if chance, isKnown := b.known[sheet]; isKnown {
		return chance
	}
	// Free throws that mark only full rows lead back to the same sheet, and are as good as not thrown.
	var sum, throws float64
	for hand := range dice.Hand(dice.Hands) {
		turn := b.turn.At(sheet, hand)
		var chances []float64
		for move := range turn.Moves().All() {
			if after := turn.After(move); after != sheet {
				chances = append(chances, b.chance(after))
			}
		}
		if len(chances) > 0 {
			sum += float64(hand.Ways()) * slices.Max(chances)
			throws += float64(hand.Ways())
		}
	}
	b.known[sheet] = sum / throws
	return sum / throws
}

func TestEstimatesOfTheLastMarkAreNearABruteForce(t *testing.T) {
	t.Parallel()
	m := standardModel()
	// With the faces 1, 2 and 6 in use, free throws mark rows 6 to 10, so few sheets can follow.
	sheet := must(m.rules.Sheet([express.Rows]int{0, 0, 4, 4, 8, 9, 8, 7, 6}, [6]int{7, 7, 0, 0, 0, 7}))
	for _, gap := range []int{-105, 45, 205, 295} {
		exact := bruteForce{turn: m.rules.Turn(sheet, 0), toBeat: sheet.Score() + gap, known: map[express.Sheet]float64{}}
		want := exact.chance(sheet)
		got := m.LookAhead(&sheet, []Opponent{Finished(exact.toBeat)})
		if got.Settled || math.Abs(got.Chance-want) > 0.005 {
			t.Errorf("%d behind: got %v, want %v", gap, got, want)
		}
	}
}

func TestAnEstimateIsNearTheReferenceFigure(t *testing.T) {
	t.Parallel()
	m := standardModel()
	sheet := must(m.rules.Sheet([express.Rows]int{0, 0, 4, 7, 8, 9, 8, 4}, [6]int{7, 6, 0, 0, 0, 7}))
	const bestChanceOf450 = 0.2270 // from a separate, exact implementation
	if got := m.LookAhead(&sheet, []Opponent{Finished(445)}); math.Abs(got.Chance-bestChanceOf450) > 0.02 {
		t.Errorf("got %v, want %v", got, bestChanceOf450)
	}
}

func TestLookingAheadAgreesWithTheNetworkOnAverage(t *testing.T) {
	t.Parallel()
	m := standardModel()
	random := newRandom(6)
	var gaps, moves float64
	for throws := range 20 {
		turn := m.rules.Turn(expertsSheet(m, throws, random), randomHand(random))
		opponents := []Opponent{Playing(expertsSheet(m, throws, random))}
		var direct, ahead [64]Estimate
		m.Chances(&turn, opponents, &direct)
		m.ChancesLookingAhead(&turn, opponents, &ahead)
		for move := range turn.Moves().All() {
			gaps += math.Abs(direct[move].Chance - ahead[move].Chance)
			moves++
		}
	}
	if mean := gaps / moves; mean == 0 || mean > 0.015 {
		t.Errorf("they differ by %v on average", mean)
	}
}
