package express

import (
	"testing"

	"fivedice/internal/habit"
	"fivedice/internal/registry"
	"fivedice/sim/express"
)

func standardSetup(t *testing.T) *Setup {
	t.Helper()
	setup, err := open("standard", nil, nil)
	if err != nil {
		t.Fatal(err)
	}
	return setup
}

func TestAnEmptyModelFileIsNotTakenForTheBuiltInModel(t *testing.T) {
	t.Parallel()
	setup := standardSetup(t)
	if err := checkExpert(setup, &registry.Strategy{}); err != nil {
		t.Fatal(err)
	}
	if err := checkExpert(setup, &registry.Strategy{Model: []byte{}}); err == nil {
		t.Error("an empty model file is taken once the built-in model has been read")
	}
}

func TestAHabitThatReadsEverythingSharesNoGames(t *testing.T) {
	t.Parallel()
	setup := standardSetup(t)
	variant := registry.Strategy{Player: expertName, Habits: []registry.HabitSpec{{Name: "prolong"}}}
	setup.BeginExperiment([]registry.Strategy{variant, variant, variant})
	for reads, want := range map[registry.Reads]bool{registry.ReadsSheet: true, registry.ReadsEverything: false} {
		request := &playerRequest{Strategy: variant, HabitsRead: reads}
		request.Chain = append(request.Chain, prolong(variant.Habits[0]))
		built, err := newExpert(t.Context(), setup, request)
		if err != nil {
			t.Fatal(err)
		}
		if _, shares := built.WithHabits.(*habit.Follower[express.Turn]); shares != want {
			t.Errorf("with a habit that reads at level %d, sharing is %v, want %v", reads, shares, want)
		}
	}
}
