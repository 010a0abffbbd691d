package express_test

import (
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Solvers value a sheet by RowScore, which games do not call. A scoring rule must reach both.
func TestPlayAgreesWithRowScore(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		rules := drawRules(t)
		var deal dice.Deal
		deal.Reset(rapid.Uint64().Draw(t, "seed"), 1, 1, 0)
		var sheet express.Sheet
		for step := 0; !sheet.Over(); step++ {
			turn := rules.Turn(sheet, deal.Throws(step)[0].Hand())
			rules.Play(&sheet, turn.Split(turn.Moves().First()))
			want := 0
			for sum := 2; sum <= 12; sum++ {
				want += rules.RowScore(sum, sheet.Marks(sum))
			}
			if sheet.Score() != want {
				t.Fatalf("the sheet %v shows %d, but its rows score %d", &sheet, sheet.Score(), want)
			}
		}
	})
}
