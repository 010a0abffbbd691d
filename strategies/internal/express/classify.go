package express

import (
	"fivedice/sim"
	"fivedice/sim/express"
)

// Classify names the third of the fifth-die marks that a turn is in, and the decision that went wrong.
func Classify(t *express.Turn, played, best sim.Move) (phase, kind string) {
	sheet := t.Sheet()
	made := sheet.FifthMarks()
	phase = [...]string{"early", "middle", "late"}[made*3/(made+t.Rules().MarksLeft(sheet))]
	after, better := t.After(played), t.After(best)
	switch {
	case after.Over() != better.Over():
		return phase, "when to end"
	case after.InUse() != better.InUse():
		return phase, "which faces to use"
	case opensOthers(&after, &better):
		return phase, "which rows to open"
	case t.Split(played).Fifth() != t.Split(best).Fifth():
		return phase, "which die to set aside"
	}
	return phase, "which pairs to make"
}

func opensOthers(a, b *express.Sheet) bool {
	for sum := 2; sum <= 12; sum++ {
		if (a.Marks(sum) == 0) != (b.Marks(sum) == 0) {
			return true
		}
	}
	return false
}
