package solver

import (
	"testing"

	"fivedice/internal/habit"
	"fivedice/internal/progress"
	"fivedice/sim/yacht"
)

func TestSlowWorkReportsItsProgress(t *testing.T) {
	t.Parallel()
	type report struct{ done, total int64 }
	reports := map[string][]report{}
	ctx := progress.WithListener(t.Context(), func(task string, done, total int64) {
		reports[task] = append(reports[task], report{done: done, total: total})
	})

	rules := must(yacht.Preset("clubhouse"))
	start := must(rules.Sheet(yacht.BoxesOf(yacht.Fives, yacht.Sixes, yacht.Choice), 30, 100, false))
	table := must(Solve(ctx, rules, start, WholeGame)).Table()
	keepsEveryMove := habit.Chain[yacht.Turn]{func(*habit.Batch[yacht.Turn]) {}}
	withHabit := must(table.Tabulate(ctx, keepsEveryMove, TableRequest{Groups: table.Groups()}))
	if _, _, err := FinalScores(ctx, withHabit, false); err != nil {
		t.Fatal(err)
	}
	if err := must(PlanTarget(rules, start, 180)).Solve(ctx); err != nil {
		t.Fatal(err)
	}

	if len(reports) != 4 {
		t.Errorf("got the tasks %v, want four", reports)
	}
	for task, heard := range reports {
		const nodesWithABoxOpen = 7
		first, last := heard[0], heard[len(heard)-1]
		endsEarly := heard[len(heard)/2].done == last.total
		if len(heard) != 1+nodesWithABoxOpen || first.done != 0 || last.done != last.total || endsEarly {
			t.Errorf("%s reported %v", task, heard)
		}
	}
}
