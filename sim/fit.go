package sim

import (
	"gonum.org/v1/gonum/stat/distuv"

	"fivedice/internal/digits"
	"fivedice/internal/sample"
)

// Fit is Pearson's chi-square test of a histogram against the exact distribution.
type Fit struct {
	// ChiSquare is the test statistic, over classes of neighbouring scores that each
	// expect at least 10 games.
	ChiSquare float64 `json:"chi_square"`
	// Freedom is the degrees of freedom: one less than the number of classes.
	Freedom int `json:"degrees_of_freedom"`
	// P is the chance of a fit this bad or worse if the simulator is right, to 4 digits.
	P float64 `json:"p"`
}

const (
	// fewestExpected is how many games a class must expect for the test to hold.
	fewestExpected = 10
	// pValueDigits is small because the library's last bits vary with the processor.
	pValueDigits = 4
)

// scoreClass is the number of games in a range of scores.
type scoreClass struct{ observed, expected float64 }

// goodnessOfFit tests a histogram of some games against an exact distribution.
// It returns nil if the games are too few to fill two classes.
func goodnessOfFit(h *histogram, games int64, exact [][2]float64) *Fit {
	classes := scoreClasses(h, games, exact)
	if len(classes) < 2 {
		return nil
	}
	var chiSquare float64
	for _, class := range classes {
		excess := class.observed - class.expected
		chiSquare += excess * excess / class.expected
	}
	freedom := len(classes) - 1
	p := distuv.ChiSquared{K: float64(freedom)}.Survival(chiSquare)
	return &Fit{ChiSquare: sample.Rounded(chiSquare), Freedom: freedom, P: digits.Round(p, pValueDigits)}
}

// scoreClasses joins neighbouring scores, from the lowest up, until each class expects
// enough games. Whatever is left at the top joins the last class. Every observed game
// falls in some class, even if the distribution does not list its score.
func scoreClasses(h *histogram, games int64, exact [][2]float64) []scoreClass {
	var classes []scoreClass
	var current scoreClass
	unclassified := games
	observed := h.ascending()
	for _, row := range exact {
		score, probability := int(row[0]), row[1]
		for len(observed) > 0 && int(observed[0].score) <= score {
			current.observed += float64(observed[0].count)
			unclassified -= observed[0].count
			observed = observed[1:]
		}
		current.expected += float64(probability * float64(games))
		if current.expected >= fewestExpected {
			classes = append(classes, current)
			current = scoreClass{}
		}
	}
	if len(classes) > 0 {
		last := &classes[len(classes)-1]
		last.observed += current.observed + float64(unclassified)
		last.expected += current.expected
	}
	return classes
}
