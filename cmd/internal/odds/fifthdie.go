package odds

import (
	"context"

	"fivedice/internal/sample"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// A throw of Can't Stop Express is split into two pairs, each with a sum, and a fifth die.
const (
	diceInThrow = 5
	faces       = 6
	lowestSum   = 2
	highestSum  = 12
)

// FifthDie holds what setting aside each face allows in Can't Stop Express. Every chance is
// conditional on the throw showing that face.
type FifthDie struct {
	// Pairs has the chance of each pair of sums, by face, then by the lower sum, then by the higher.
	Pairs []pairChance `json:"pairs"`
	// Sums has the chance of each single sum, by face and then by sum.
	Sums []sumChance `json:"sums"`
	// Trials is how many throws were simulated.
	Trials int64 `json:"trials,omitempty"`

	exact     *throwCounts
	simulated *throwCounts // nil without trials
}

type chances struct {
	Probability float64  `json:"probability"`
	Simulated   *float64 `json:"simulated,omitempty"`
}

type pairChance struct {
	Fifth int `json:"fifth"`
	Low   int `json:"low"`
	High  int `json:"high"`
	chances
}

type sumChance struct {
	Fifth int `json:"fifth"`
	Sum   int `json:"sum"`
	chances
}

// throwCounts counts, for each face, the throws that show it, and those in which setting it aside
// allows a pair of sums or a single sum.
type throwCounts struct {
	showing [faces + 1]float64
	pairs   [faces + 1][highestSum + 1][highestSum + 1]float64
	sums    [faces + 1][highestSum + 1]float64
}

// countThrows is given the number of throws that make each hand.
func countThrows(throwsOfHand *[dice.Hands]float64) *throwCounts {
	rules, _ := express.Preset("standard") // It is built in.
	counts := new(throwCounts)
	for hand := range dice.Hand(dice.Hands) {
		throws := throwsOfHand[hand]
		// On an empty sheet, every way to split the hand is a legal move.
		turn := rules.Turn(express.Sheet{}, hand)
		var allowsSum [faces + 1][highestSum + 1]bool
		for move := range turn.Moves().All() {
			split := turn.Split(move)
			counts.pairs[split.Fifth()][split.Low()][split.High()] += throws
			allowsSum[split.Fifth()][split.Low()] = true
			allowsSum[split.Fifth()][split.High()] = true
		}
		for face := 1; face <= faces; face++ {
			if hand.Count(face) > 0 {
				counts.showing[face] += throws
			}
			for sum, allowed := range allowsSum[face] {
				if allowed {
					counts.sums[face][sum] += throws
				}
			}
		}
	}
	return counts
}

// share divides by the throws that show a face. A short simulation may have none, which gives 0.
func (c *throwCounts) share(face int, throws float64) float64 {
	return throws / max(c.showing[face], 1)
}

func (c *throwCounts) pairShare(face, low, high int) float64 {
	return c.share(face, c.pairs[face][low][high])
}

func (c *throwCounts) sumShare(face, sum int) float64 { return c.share(face, c.sums[face][sum]) }

// NewFifthDie counts all 7,776 throws.
func NewFifthDie(ctx context.Context, simulation Simulation) (*FifthDie, error) {
	var ways, seen [dice.Hands]float64
	for hand := range dice.Hand(dice.Hands) {
		ways[hand] = float64(hand.Ways())
	}
	err := simulation.run(ctx, diceInThrow, func(stream *dice.Stream) {
		throw := dice.Throw(stream.IntN(dice.Throws))
		seen[throw.Hand()]++
	})
	if err != nil {
		return nil, err
	}
	f := &FifthDie{Trials: simulation.Trials, exact: countThrows(&ways)}
	if f.Trials > 0 {
		f.simulated = countThrows(&seen)
	}
	for face := 1; face <= faces; face++ {
		for low := lowestSum; low <= highestSum; low++ {
			ofSum := f.chancesOf(func(c *throwCounts) float64 { return c.sumShare(face, low) })
			f.Sums = append(f.Sums, sumChance{Fifth: face, Sum: low, chances: ofSum})
			for high := low; high <= highestSum; high++ {
				ofPair := f.chancesOf(func(c *throwCounts) float64 { return c.pairShare(face, low, high) })
				f.Pairs = append(f.Pairs, pairChance{Fifth: face, Low: low, High: high, chances: ofPair})
			}
		}
	}
	return f, nil
}

// chancesOf takes one share from the exact counts, and from the simulated ones if there are any.
func (f *FifthDie) chancesOf(share func(*throwCounts) float64) chances {
	c := chances{Probability: sample.Rounded(share(f.exact))}
	if f.simulated != nil {
		c.Simulated = new(sample.Rounded(share(f.simulated)))
	}
	return c
}
