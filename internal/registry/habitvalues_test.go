package registry

import (
	"fmt"
	"testing"
)

func TestARowThatSaysNothingGetsValuesAndASentence(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		takes     Takes
		low, high int
		want      string
	}{
		{takes: TakesNothing, want: "[[]]"},
		{takes: TakesNumber, low: 2, high: 5, want: "[[2] [3] [4] [5]]"},
		{takes: TakesThreshold, low: 0, high: 40, want: "[[0] [5] [10] [15] [20] [30]]"},
		{takes: TakesThreshold, low: 1000, high: 1012, want: "[[1000] [1002] [1004] [1006] [1008] [1010] [1012]]"},
		{takes: TakesNumbers, low: 1, high: 3, want: "[[1] [2] [3] [1 2] [2 3]]"},
		{takes: TakesLead, low: -1, high: 0, want: "[[-1 -1] [0 -1]]"},
		{takes: TakesBoxes, want: "[[ones] [full house]]"},
		{takes: TakesExpression, want: "[]"},
	} {
		row := Habit[int]{Takes: c.takes, Range: Range{Low: c.low, High: c.high}}
		var values [][]string
		for _, value := range row.ValuesToTry([]string{"ones", "full_house"}) {
			values = append(values, valueWords(value))
		}
		if got := fmt.Sprint(values); got != c.want {
			t.Errorf("kind %d from %d to %d tries %s, want %s", c.takes, c.low, c.high, got, c.want)
		}
	}

	row := Habit[int]{Name: "shun", Help: "never mark these sums"}
	if got, want := row.Sentence(HabitSpec{Numbers: []int{2, 12}}), "Never mark these sums: 2, 12."; got != want {
		t.Errorf("the sentence is %q, want %q", got, want)
	}
}
