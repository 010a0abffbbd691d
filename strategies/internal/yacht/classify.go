package yacht

import (
	"fivedice/sim"
	"fivedice/sim/yacht"
)

// Classify names the third of the game that a turn is in, and the decision that went wrong.
func Classify(t *yacht.Turn, played, best sim.Move) (phase, kind string) {
	boxes := t.Rules().Boxes().Len()
	phase = [...]string{"early", "middle", "late"}[(boxes-t.Sheet().Open().Len())*3/boxes]
	switch fills, shouldFill := played < yacht.FirstKeep, best < yacht.FirstKeep; {
	case fills && shouldFill:
		return phase, "which box"
	case fills:
		return phase, "stopping too soon"
	case shouldFill:
		return phase, "rolling on"
	}
	return phase, "which dice to keep"
}
