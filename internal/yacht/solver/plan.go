package solver

import (
	"slices"

	"fivedice/internal/kernel"
	"fivedice/sim/dice"
	"fivedice/sim/yacht"
)

// An evaluator has all its values in one slice of vectors, so that a kernel.Steps can name any of them.
// These are the indexes at which each kind begins.
const (
	// By hand: the value of its best box.
	bestBoxAt = 0
	// By hand: the value of its best move, rerolls included. Each reroll overwrites these.
	bestMoveAt = bestBoxAt + dice.Hands
	// By keep: the value of the best keep among it and its subsets. Each reroll overwrites these too.
	bestSubsetAt = bestMoveAt + dice.Hands
	// By outcome: its value, which the caller supplies.
	outcomesAt = bestSubsetAt + keepCount
	// One vector below every value, for a box in which a forced joker may not go.
	forbiddenAt = outcomesAt + maxOutcomes
	// By rerolls left and keep: the expected value of keeping it. See keepAt.
	keepsAt = forbiddenAt + 1

	// maxOutcomes is more than any node has under any rules.
	maxOutcomes = 319
)

// keepAt returns the index of a keep's expected value. rerollsLeft counts the reroll about to be made.
func keepAt(rerollsLeft, keep int) int { return keepsAt + (rerollsLeft-1)*keepCount + keep }

// rerollPlan is the steps that work back through one reroll, as evaluator.go describes. They are the
// same at every node.
type rerollPlan struct {
	// means values the keeps, from the values of the hands after the reroll.
	means kernel.Steps
	// maxima values the hands before the reroll, from their boxes and their keeps.
	maxima []kernel.Steps
	// picks finds which move gives each of those hands its value.
	picks []kernel.Steps
}

func newRerollPlan(rerollsLeft int) *rerollPlan {
	places := rerollPlaces{
		handsAfter:  bestMoveAt,
		keeps:       keepAt(rerollsLeft, keepNone),
		bestSubsets: bestSubsetAt,
		handsBefore: bestMoveAt,
	}
	if rerollsLeft == 1 {
		places.handsAfter = bestBoxAt // After the last reroll, a box must be filled.
	}
	return &rerollPlan{means: planMeans(places), maxima: planMaxima(places), picks: planPicks(rerollsLeft)}
}

// newInPlacePlan returns a plan for any reroll, for when only the turn's value is wanted. It has one vector
// for each set of dice, which it overwrites, and so stays in the processor's fastest cache.
//
// A hand then takes the best of its keeps and of its value with a reroll less, and not of its best box. That is
// the same number to the bit. With a reroll more no keep is worth less, since rounding keeps sums in order.
func newInPlacePlan() *rerollPlan {
	places := rerollPlaces{
		handsAfter:  bestBoxAt,
		keeps:       bestSubsetAt,
		bestSubsets: bestSubsetAt,
		handsBefore: bestBoxAt,
	}
	return &rerollPlan{means: planMeans(places), maxima: planMaxima(places)}
}

// rerollPlaces is the indexes at which each kind of a reroll's vectors begins.
type rerollPlaces struct {
	handsAfter, handsBefore int // the values of the hands after the reroll, and before it
	keeps, bestSubsets      int
}

func (p *rerollPlan) findMaxima(values []kernel.Vec) {
	for i := range p.maxima {
		p.maxima[i].Max(values)
	}
}

// planMeans makes each keep the mean of the six sets with one more die. Larger keeps go first, since
// the smaller ones read them.
func planMeans(places rerollPlaces) kernel.Steps {
	graph := sharedDiceGraph()
	means := kernel.NewSteps(dieFaces)
	for keep := keepCount - 1; keep >= 0; keep-- {
		var sources [dieFaces]int
		for face, larger := range graph.withOneMore[keep] {
			if larger < keepCount {
				sources[face] = places.keeps + int(larger)
			} else {
				sources[face] = places.handsAfter + int(larger) - keepCount
			}
		}
		means.Append(places.keeps+keep, sources[:])
	}
	return means
}

// planMaxima gives each set the best of holding all of it and of the sets with one die less. Smaller
// sets go first, since the larger ones read them.
func planMaxima(places rerollPlaces) []kernel.Steps {
	graph := sharedDiceGraph()
	var bySize [diceInHand + 1][]step
	for set, size := range &graph.size {
		var best step
		if set < keepCount {
			best = step{target: places.bestSubsets + set, sources: []int{places.keeps + set}}
		} else {
			hand := set - keepCount
			best = step{target: places.handsBefore + hand, sources: []int{bestBoxAt + hand}}
		}
		for _, smaller := range graph.withOneLess[set] {
			best.sources = append(best.sources, places.bestSubsets+smaller)
		}
		bySize[size] = append(bySize[size], best)
	}
	var maxima []kernel.Steps
	for _, steps := range bySize {
		maxima = append(maxima, groupByWidth(steps)...)
	}
	return maxima
}

// planPicks lists each hand's choices in the order that breaks ties: its best box, then its rerolls.
func planPicks(rerollsLeft int) []kernel.Steps {
	var picks []step
	for hand := range dice.Hand(dice.Hands) {
		choices := []int{bestBoxAt + int(hand)}
		for move := range yacht.Rerolls(hand).All() {
			choices = append(choices, keepAt(rerollsLeft, keptBy(hand, move)))
		}
		picks = append(picks, step{target: bestMoveAt + int(hand), sources: choices})
	}
	return groupByWidth(picks)
}

// choiceLabels has the move for each choice of planPicks. The best box differs by lane, so it has no
// label of its own, and is read from the fallback.
var choiceLabels = func() []uint64 {
	labels := []uint64{kernel.Broadcast(kernel.UseFallback)}
	for move := yacht.FirstKeep; move < moveSlots; move++ {
		labels = append(labels, kernel.Broadcast(uint8(move)))
	}
	return labels
}()

// step is one step of a kernel.Steps, before it is put in a list.
type step struct {
	target  int
	sources []int
}

// groupByWidth puts steps into lists by their number of sources. That reorders them, so none may read
// the target of another.
func groupByWidth(steps []step) []kernel.Steps {
	slices.SortStableFunc(steps, func(a, b step) int { return len(a.sources) - len(b.sources) })
	var lists []kernel.Steps
	for _, s := range steps {
		if len(lists) == 0 || lists[len(lists)-1].Width() != len(s.sources) {
			lists = append(lists, kernel.NewSteps(len(s.sources)))
		}
		lists[len(lists)-1].Append(s.target, s.sources)
	}
	return lists
}
