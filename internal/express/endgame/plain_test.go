package endgame

import (
	"fivedice/internal/express/nextthrow"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// plainSolver is the tests' reference: the recursion as it is defined, on whole sheets. It merges,
// numbers and shares nothing, and rounds as the solver does.
type plainSolver struct {
	rules   express.Rules
	options *nextthrow.Cache
	futures map[sheetAtDepth]int64
}

type sheetAtDepth struct {
	sheet express.Sheet
	depth int
}

func newPlainSolver(rules express.Rules) *plainSolver {
	return &plainSolver{rules: rules, options: nextthrow.NewCache(rules), futures: map[sheetAtDepth]int64{}}
}

func (p *plainSolver) expectedScore(sheet express.Sheet, depth int) float64 {
	return float64(int64(sheet.Score())*point+p.future(sheet, depth)) / point
}

func (p *plainSolver) future(sheet express.Sheet, depth int) int64 {
	if sheet.Over() || depth < 0 {
		return 0
	}
	key := sheetAtDepth{sheet: sheet, depth: depth}
	if future, known := p.futures[key]; known {
		return future
	}
	options := p.options.For(&sheet)
	var values nextthrow.Values
	for i, split := range options.Splits {
		after := sheet
		p.rules.Play(&after, split)
		depthAfter := depth
		if split.Fifth() == 0 {
			depthAfter--
		}
		future := p.future(after, depthAfter)
		if p.rules.MayStop {
			future = max(future, 0)
		}
		values[i] = int64(after.Score()-sheet.Score())*point + future
	}
	marking, free := options.SumBest(&values)
	future := (marking + free) / dice.Throws
	if depth == 0 {
		future = marking / int64(dice.Throws-options.FreeThrows)
	}
	p.futures[key] = future
	return future
}
