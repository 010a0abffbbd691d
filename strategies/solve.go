package strategies

import (
	"context"
	"math"

	"fivedice/sim/yacht"
	"fivedice/strategies/internal/yacht/solver"
)

// SolveRequest says what to work out beyond the optimal mean.
type SolveRequest struct {
	Distribution, Humps bool
	// Target, unless nil, asks for the best chance of at least that score.
	Target *int
}

// Solved is what is known exactly about best play in a Yacht rule set.
type Solved struct {
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	Mean       float64           `json:"mean"`
	SD         *float64          `json:"sd,omitempty"`
	// Distribution pairs each score with its probability under the mean-optimal player.
	Distribution [][2]float64 `json:"distribution,omitempty"`
	Humps        []Hump       `json:"humps,omitempty"`
	Peaks        []Peak       `json:"peaks,omitempty"`
	Target       *int         `json:"target,omitempty"`
	Chance       *float64     `json:"chance,omitempty"`
}

// Hump is the part of the distribution in which the same things went right.
type Hump struct {
	Bonus bool `json:"bonus"`
	Yacht bool `json:"yacht"`
	// Zeroed counts how many of the large straight, full house and four of a kind hold 0.
	Zeroed       int          `json:"zeroed"`
	Weight       float64      `json:"weight"`
	Mean         float64      `json:"mean"`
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

// SolveYacht solves a rule set. Every error but the context's is the request's fault.
func SolveYacht(ctx context.Context, rules yacht.Rules, request SolveRequest) (*Solved, error) {
	if err := rules.Check(); err != nil {
		return nil, err
	}
	k := &yachtKit{rules: rules, start: rules.EmptySheet(), targets: map[int]*solver.Target{}}
	out := &Solved{Rules: rules.Name(), HouseRules: rules.HouseRules(), Target: request.Target}
	if request.Target != nil {
		target, err := k.planTarget(*request.Target)
		if err == nil {
			err = target.Solve(ctx)
		}
		if err != nil {
			return nil, err
		}
		out.Chance = new(target.Chance(k.start))
		clear(k.targets)
	}
	solution, err := k.solution(ctx, solver.WholeGame, request.Distribution || request.Humps)
	if err != nil {
		return nil, err
	}
	out.Mean = solution.ToCome(k.start)
	if solution.Table() == nil {
		return out, nil
	}
	whole, parts, err := solver.FinalScores(ctx, solution.Table(), request.Humps)
	if err != nil {
		return nil, err
	}
	_, _, sd := whole.Moments()
	out.SD, out.Distribution = &sd, whole.Rows()
	if request.Humps {
		for i := range parts {
			part := &parts[i]
			weight, mean, _ := part.Moments()
			out.Humps = append(out.Humps, Hump{part.Bonus, part.Yacht, part.Zeroed, weight, mean, part.Rows()})
		}
		out.Peaks = findPeaks(whole, parts)
	}
	return out, nil
}

// findPeaks lists the peaks that the eye would see: those that stand over their
// neighbours, and are not lost in a tail.
func findPeaks(whole *solver.Distribution, parts []solver.Part) (peaks []Peak) {
	const neighbours, visible = 4, 0.1
	tallest := 0.0
	for _, p := range whole.P {
		tallest = math.Max(tallest, p)
	}
	for score := whole.Low; score < whole.Low+len(whole.P); score++ {
		peak, top := Peak{Score: score, Probability: whole.At(score)}, 0.0
		for other := score - neighbours; other <= score+neighbours; other++ {
			top = max(top, whole.At(other))
		}
		if peak.Probability < top || top < visible*tallest {
			continue
		}
		for i := range parts {
			if share := parts[i].At(score) / top; share > peak.Share {
				peak.Hump, peak.Share = i, share
			}
		}
		peaks = append(peaks, peak)
	}
	return peaks
}
