package solver

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/internal/habit"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// arbitraryHabit drops moves by no pattern, but by nothing else than what it may read.
func arbitraryHabit(seed uint64, readsUpper bool) func(*yacht.Turn, sim.Moves) sim.Moves {
	return func(turn *yacht.Turn, among sim.Moves) sim.Moves {
		position := uint64(turn.Sheet().Open())<<32 | uint64(turn.Hand())<<16 | uint64(turn.Rerolls())<<8
		if readsUpper {
			position |= uint64(turn.Sheet().Upper() / 3) // So some neighbouring totals agree, and some do not.
		}
		random := rand.NewPCG(seed, position)
		if random.Uint64()%2 == 0 {
			return among
		}
		return habit.Prefer(among, sim.Moves(random.Uint64()))
	}
}

// obedientSearch tries every move that some habits leave, on whole sheets and with every fall of the dice.
type obedientSearch struct {
	rules  *yacht.Rules
	habits []func(*yacht.Turn, sim.Moves) sim.Moves
	// keeps has the points to come with some dice held, and the others still to fall.
	keeps map[keptDice]float64
}

type keptDice struct {
	open           yacht.Boxes
	upper, rerolls int
	yachtMade      bool
	counts         faceCounts
}

var handWithCounts = func() map[faceCounts]dice.Hand {
	hands := map[faceCounts]dice.Hand{}
	for hand := range dice.Hand(dice.Hands) {
		faces := hand.Faces()
		hands[countFaces(faces[:])] = hand
	}
	return hands
}()

func (s *obedientSearch) toCome(sheet yacht.Sheet) float64 {
	if sheet.Open() == 0 {
		return 0
	}
	return s.afterRolling(sheet, nil, s.rules.Rolls-1)
}

func (s *obedientSearch) afterRolling(sheet yacht.Sheet, kept []int, rerolls int) float64 {
	key := keptDice{sheet.Open(), sheet.Upper(), rerolls, sheet.YachtMade(), countFaces(kept)}
	value, known := s.keeps[key]
	if known {
		return value
	}
	if len(kept) == diceInHand {
		value = s.bestMove(sheet, handWithCounts[key.counts], rerolls)
	} else {
		for face := 1; face <= dieFaces; face++ {
			value += s.afterRolling(sheet, append(slices.Clip(kept), face), rerolls) / dieFaces
		}
	}
	s.keeps[key] = value
	return value
}

func (s *obedientSearch) bestMove(sheet yacht.Sheet, hand dice.Hand, rerolls int) float64 {
	turn := s.rules.Turn(sheet, hand, rerolls)
	moves := turn.Moves()
	for _, narrow := range s.habits {
		moves = narrow(&turn, moves)
	}
	best := 0.0
	for move := range moves.All() {
		if move < yacht.FirstKeep {
			next := s.rules.Fill(sheet, hand, yacht.Box(move))
			best = max(best, float64(next.Score()-sheet.Score())+s.toCome(next))
		} else {
			best = max(best, s.afterRolling(sheet, yacht.Keep(hand, move), rerolls-1))
		}
	}
	return best
}

func TestAdaptingIsTheBestThatObeys(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g := drawLateGame(t)
		g.rules.FiveAlikeFullHouse = g.rules.FiveAlikeFullHouse || rapid.Bool().Draw(t, "five alike")
		request := AdaptRequest{ReadsUpper: rapid.Bool().Draw(t, "reads upper"), MostBytes: 1 << 30, Games: 1 << 30}
		search := obedientSearch{rules: &g.rules, keeps: map[keptDice]float64{}}
		for _, seed := range rapid.SliceOfN(rapid.Uint64(), 1, 3).Draw(t, "habits") {
			narrow := arbitraryHabit(seed, request.ReadsUpper)
			search.habits = append(search.habits, narrow)
			request.Chain = append(request.Chain, habit.Each(narrow))
		}
		want := float64(g.start.Score()) + search.toCome(g.start)

		// A whole table, and one that lacks every group, must make the same moves and note the same habits.
		optimal := must(Solve(t.Context(), g.rules, g.start, WholeGame))
		turns := g.drawTurns(t)
		var played [2][]sim.Move
		var changed [2][]uint64
		for i, games := range []int64{request.Games, 0} {
			request.Games = games
			table, mean, err := optimal.Adapt(t.Context(), request)
			if err != nil || !near(mean, want) {
				t.Fatalf("the mean is %v, not %v: %v", mean, want, err)
			}
			scores, _, err := FinalScores(t.Context(), table, false)
			if _, got, _ := scores.Moments(); err != nil || !near(got, want) {
				t.Fatalf("its moves average %v, not %v: %v", got, want, err)
			}
			fresh := g.turnsAt(turns[0].Sheet(), turns[0].Rerolls())
			played[i] = choose(t, table, fresh)
			for _, turn := range fresh {
				changed[i] = append(changed[i], turn.Spot().Changed())
			}
		}
		if !slices.Equal(played[0], played[1]) || !slices.Equal(changed[0], changed[1]) {
			t.Fatalf("the table has %v and %v, but worked out they are %v and %v", played[0], changed[0], played[1], changed[1])
		}
	})
}

func TestAdaptingStopsWhenCancelled(t *testing.T) {
	t.Parallel()
	rules := must(yacht.Preset("classic"))
	optimal := must(Solve(t.Context(), rules, rules.EmptySheet(), WholeGame))
	ctx, cancel := context.WithCancel(t.Context())
	cancels := habit.Each(func(_ *yacht.Turn, among sim.Moves) sim.Moves {
		cancel()
		return among
	})
	if _, _, err := optimal.Adapt(ctx, AdaptRequest{Chain: habit.Chain[yacht.Turn]{cancels}}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
