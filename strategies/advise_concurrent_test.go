package strategies_test

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"sync"
	"testing"

	"fivedice/internal/training"
	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/strategies"
)

var lateSheets = map[string]string{
	"yacht":   "start: {open: [choice, yacht], upper: 40, score: 130}",
	"express": "start: {rows: [0, 0, 4, 7, 8, 9, 8, 4, 0, 0, 0], fifth: {1: 7, 2: 6, 6: 7}}",
}

func TestQuestionsAskedAtOnceGetTheAnswersOfQuestionsAskedAlone(t *testing.T) {
	t.Parallel()
	for name, start := range lateSheets {
		keys := "game: " + name + ", " + start
		shared := table(t, keys).Game
		playing := strategies.Start{Position: shared.Position()}
		finished := strategies.Start{FinalScore: new(150)}
		var asking sync.WaitGroup
		for _, question := range []strategies.Question{
			{},
			{Target: new(155)},
			{Target: new(160)},
			{Opponents: []strategies.Start{playing}},
			{Opponents: []strategies.Start{playing, finished, playing}, Estimate: true},
		} {
			for _, hand := range []*dice.Hand{nil, new(must(dice.HandOf(1, 2, 4, 4, 6))), new(must(dice.HandOf(2, 3, 3, 5, 5)))} {
				question.Hand = hand
				question.OnEstimate = func(*strategies.Advice) {}
				question := question
				alone := table(t, keys).Game
				asking.Go(func() {
					got := must(shared.Advise(t.Context(), question))
					if want := must(alone.Advise(t.Context(), question)); !reflect.DeepEqual(got, want) {
						t.Errorf("%s: the advice is %+v, want %+v", name, got, want)
					}
				})
			}
		}
		asking.Wait()
	}
}

func TestTheEstimateComesFirstAndACancelledQuestionSpoilsNoOther(t *testing.T) {
	t.Parallel()
	for name, target := range map[string]int{"yacht": 155, "express": 450} {
		game := table(t, "game: "+name+", "+lateSheets[name]).Game
		ctx, cancel := context.WithCancel(t.Context())
		var estimate *strategies.Advice
		question := strategies.Question{Hand: new(must(dice.HandOf(1, 2, 4, 4, 6))), Target: &target}
		question.OnEstimate = func(first *strategies.Advice) {
			estimate = first
			cancel()
		}
		if _, err := game.Advise(ctx, question); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: the error is %v", name, err)
		}
		if estimate == nil || estimate.Exact || len(estimate.Moves) == 0 {
			t.Errorf("%s: the estimate is %+v", name, estimate)
		}
		if advice, err := game.Advise(t.Context(), question); err != nil || !advice.Exact {
			t.Errorf("%s: asked again, the advice is %+v, with the error %v", name, advice, err)
		}
	}
}

func TestASecondModelOfOneKindIsRefused(t *testing.T) {
	t.Parallel()
	rules := must(express.Preset("standard"))
	model := must(training.Express(t.Context(), rules, training.Plan{Seed: 1, Rounds: 1}))
	game := must(strategies.Express(rules, express.Sheet{}))
	question := strategies.Question{Models: [][]byte{model}}
	must(game.Advise(t.Context(), question))
	question.Models = append(question.Models, model)
	if _, err := game.Advise(t.Context(), question); err == nil || !strings.Contains(err.Error(), "two of the models are for expert") {
		t.Errorf("the error is %v", err)
	}
}
