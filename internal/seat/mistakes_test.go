package seat

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

type mistake struct {
	phase, kind string
	loss        float64
	at          Moment
}

func record(mistakes []mistake) Mistakes {
	var recorded Mistakes
	for _, m := range mistakes {
		recorded.add(m.phase, m.kind, m.loss, m.at, func() Example { return Example{Position: fmt.Sprint(m.at)} })
	}
	return recorded
}

// drawMistakes draws mistakes in the order of play, with three to a game.
func drawMistakes(t *rapid.T) []mistake {
	mistakes := make([]mistake, rapid.IntRange(0, 30).Draw(t, "count"))
	for i := range mistakes {
		mistakes[i] = mistake{
			phase: rapid.SampledFrom([]string{"early", "late"}).Draw(t, "phase"),
			kind:  rapid.SampledFrom([]string{"keep", "box"}).Draw(t, "kind"),
			loss:  float64(rapid.IntRange(1, 20).Draw(t, "loss")),
			at:    Moment{int64(1 + i/3), int64(i % 3)},
		}
	}
	return mistakes
}

func TestMistakesMergeAlikeInAnyOrder(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		mistakes := drawMistakes(t)
		shuffled := rapid.Permutation(mistakes).Draw(t, "shuffled")
		cut := rapid.IntRange(0, len(shuffled)).Draw(t, "cut")
		merged := record(shuffled[:cut])
		merged.Merge(record(shuffled[cut:]))
		if want := record(mistakes); !slices.Equal(merged, want) {
			t.Errorf("merging gives %v, want %v", merged, want)
		}
	})
}

func TestEachPhaseAndKindComesOnceWithAllItsMistakes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		mistakes := drawMistakes(t)
		lossOf := map[[2]string]int64{}
		for _, m := range mistakes {
			lossOf[[2]string{m.phase, m.kind}] += int64(m.loss * LossUnit)
		}
		for groups := range record(mistakes).ByPhaseAndKind() {
			var loss Sum
			for _, group := range groups {
				loss.Add(group.Loss)
			}
			key := [2]string{groups[0].Phase, groups[0].Kind}
			if loss.Big().Int64() != lossOf[key] {
				t.Errorf("%v loses %v units, want %d", key, loss.Big(), lossOf[key])
			}
			delete(lossOf, key)
		}
		if len(lossOf) > 0 {
			t.Errorf("these were left out: %v", lossOf)
		}
	})
}

func TestALossThatRoundsToNothingIsNoMistake(t *testing.T) {
	t.Parallel()
	recorded := record([]mistake{{loss: 0}, {loss: -1}, {loss: 0.4 / LossUnit}})
	if len(recorded) != 0 {
		t.Errorf("these were recorded: %v", recorded)
	}
}
