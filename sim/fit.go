package sim

import "gonum.org/v1/gonum/stat/distuv"

// Fit is Pearson's test of a histogram against the exact distribution.
type Fit struct {
	ChiSquare float64 `json:"chi_square"`
	Freedom   int     `json:"degrees_of_freedom"`
	// P is the chance of a fit this bad or worse if the simulator is right, to 4 digits.
	P float64 `json:"p"`
}

// goodnessOfFit joins neighbouring scores until each class expects enough games
// for the test to hold. It returns nil if that leaves fewer than two classes.
func goodnessOfFit(h *histogram, games int64, exact [][2]float64) *Fit {
	const fewestExpected = 10
	type class struct{ seen, expected float64 }
	var classes []class
	var open class
	next, counted := int(h.low), int64(0)
	for _, row := range exact {
		for ; next <= int(row[0]); next++ {
			open.seen += float64(h.at(next))
			counted += h.at(next)
		}
		open.expected += float64(row[1] * float64(games))
		if open.expected >= fewestExpected {
			classes, open = append(classes, open), class{}
		}
	}
	if len(classes) < 2 {
		return nil
	}
	last := &classes[len(classes)-1]
	last.seen += open.seen + float64(games-counted)
	last.expected += open.expected

	fit := Fit{Freedom: len(classes) - 1}
	for _, c := range classes {
		fit.ChiSquare += (c.seen - c.expected) * (c.seen - c.expected) / c.expected
	}
	// The library's last bits vary with the CPU, so few digits are kept.
	fit.P = roundedTo(distuv.ChiSquared{K: float64(fit.Freedom)}.Survival(fit.ChiSquare), 4)
	fit.ChiSquare = rounded(fit.ChiSquare)
	return &fit
}
