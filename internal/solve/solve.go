// Package solve works out what is known exactly about the best play in Yacht.
package solve

import (
	"context"

	"fivedice/internal/registry"
	yachtgame "fivedice/internal/yacht"
	"fivedice/internal/yacht/solver"
	"fivedice/sim/yacht"
)

// Request says what to work out beyond the optimal mean.
type Request struct {
	// Distribution asks for the probability of every score, and Humps also for its parts.
	Distribution, Humps bool
	// Target, unless nil, asks for the best chance of at least that score.
	Target *int
}

// Solved is what is known exactly about best play in a Yacht rule set.
type Solved struct {
	// Rules and HouseRules name the preset, and what differs from it.
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	// Mean is the highest expected final score. SD comes with the Distribution.
	Mean float64  `json:"mean"`
	SD   *float64 `json:"sd,omitempty"`
	// Distribution pairs each score with its probability under the mean-optimal player.
	Distribution [][2]float64 `json:"distribution,omitempty"`
	// Humps are the parts of that distribution, and Peaks say which part makes each peak.
	Humps []Hump `json:"humps,omitempty"`
	Peaks []Peak `json:"peaks,omitempty"`
	// Chance is the best chance of at least the score Target, if that was asked for.
	Target *int     `json:"target,omitempty"`
	Chance *float64 `json:"chance,omitempty"`
}

// Hump is the part of the distribution in which the same things went right.
type Hump struct {
	// Bonus and Yacht say whether these games earned the bonus, and made a yacht.
	Bonus bool `json:"bonus"`
	Yacht bool `json:"yacht"`
	// Zeroed counts how many of the large straight, full house and four of a kind hold 0.
	Zeroed int `json:"zeroed"`
	// Weight is the share of all games, and Mean their mean score.
	Weight float64 `json:"weight"`
	Mean   float64 `json:"mean"`
	// Distribution pairs each score with a probability. Those sum to Weight.
	Distribution [][2]float64 `json:"distribution"`
}

// Peak is a score that is likelier than all those near it.
type Peak struct {
	Score       int     `json:"score"`
	Probability float64 `json:"probability"`
	// Hump is the index of the hump that has most of that probability, and Share how much.
	Hump  int     `json:"hump"`
	Share float64 `json:"share"`
}

// Yacht solves a whole game under a rule set. Every error but the context's is the request's fault.
func Yacht(ctx context.Context, rules yacht.Rules, request Request) (*Solved, error) {
	setup, err := yachtgame.NewSetup(rules, rules.EmptySheet())
	if err != nil {
		return nil, err
	}
	solved := &Solved{Rules: rules.Name(), HouseRules: registry.HouseRulesOrNil(&rules), Target: request.Target}
	if request.Target != nil {
		chance, err := setup.BestChance(ctx, *request.Target)
		if err != nil {
			return nil, err
		}
		solved.Chance = &chance
	}
	// The distribution comes before the mean, which can then use the same solution.
	if request.Distribution || request.Humps {
		whole, parts, err := setup.OptimalScores(ctx, request.Humps)
		if err != nil {
			return nil, err
		}
		_, _, sd := whole.Moments()
		solved.SD = &sd
		solved.Distribution = whole.Rows()
		if request.Humps {
			solved.Humps = newHumps(parts)
			solved.Peaks = findPeaks(whole, parts)
		}
	}
	emptySheet, err := setup.Value(ctx, registry.Query[yacht.Turn]{})
	solved.Mean = emptySheet.Value
	return solved, err
}

func newHumps(parts []solver.Part) []Hump {
	var humps []Hump
	for _, part := range parts {
		weight, mean, _ := part.Moments()
		humps = append(humps, Hump{
			Bonus:        part.Bonus,
			Yacht:        part.Yacht,
			Zeroed:       part.Zeroed,
			Weight:       weight,
			Mean:         mean,
			Distribution: part.Rows(),
		})
	}
	return humps
}

// findPeaks lists the peaks of a distribution, each with the part that has most of it.
func findPeaks(whole *solver.Distribution, parts []solver.Part) []Peak {
	var peaks []Peak
	for _, score := range whole.Peaks() {
		probability := whole.At(score)
		peak := Peak{Score: score, Probability: probability}
		for hump := range parts {
			share := parts[hump].At(peak.Score) / probability
			if share > peak.Share {
				peak.Hump = hump
				peak.Share = share
			}
		}
		peaks = append(peaks, peak)
	}
	return peaks
}
