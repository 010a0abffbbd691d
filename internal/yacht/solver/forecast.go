package solver

import (
	"context"
	"slices"

	"fivedice/internal/kernel"
	"fivedice/sim/yacht"
)

// Forecasts.
//
// A state's forecast is the distribution of the points still to come from it under optimal play. As with a
// Solution's values, the upper bonus counts as paid when the game ends. So a final score is the score so far
// without that bonus, plus a draw from the forecast.
//
// The forecasts are worked out backwards, a level at a time. Working the optimal player's turn forwards gives
// the chance of each outcome. The state's forecast is then the sum of those to which the outcomes lead, each
// shifted by its outcome's points and scaled by its outcome's chance.
//
// Yatzy has over a million states, and house rules can spread a forecast over thousands of points. So a
// forecast is compressed, and is not exact. Its probabilities are whole numbers of 1/certain, and only the
// stretches of points that have any are stored. It is the running total that is rounded, and not each
// probability. That way the errors do not add up along a forecast, its total stays exactly certain, and a tail
// too thin to count is moved to the nearest points that are kept.

// certain stands for a probability of 1. It fits in an int16, and a half, a third and a quarter of it are
// whole, which are the shares of a tied win.
const certain = 32760

// forecast has the probability of each number of points, in units of 1/certain. Its segments are in order,
// and do not overlap.
type forecast []kernel.Segment

// low returns the fewest points that have any probability.
func (f forecast) low() int { return int(f[0].First) }

// end returns a number of points above all that have any probability.
func (f forecast) end() int { return int(f[len(f)-1].First) + kernel.SegmentLength }

// prefetch starts to load the forecast into the cache.
func (f forecast) prefetch() {
	kernel.Prefetch(f, everyOther[:min(len(f)/2+1, len(everyOther))])
}

// everyOther names a segment in about each line of the cache.
var everyOther = [...]int{0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22}

// exactly returns the forecast of a number of points that is certain.
func exactly(points int) forecast {
	return forecast{{First: uint16(points), Weights: [kernel.SegmentLength]int16{certain}}}
}

// stateForecasts holds the forecast of every state that can follow a sheet. It is safe for concurrent use.
type stateForecasts struct {
	*stateSpace
	// forecasts has one for each state, at its stateIndex.
	// It is nil for a state in which no sheet can be.
	forecasts []forecast
	// supply is nil if all are worked out beforehand. Otherwise a forecast must be provided before it is read.
	supply *forecastSupply
}

// newStateForecasts works out the forecasts of a solution's states. The only error is the context's.
func newStateForecasts(ctx context.Context, solution *Solution) (*stateForecasts, error) {
	t := &stateForecasts{
		stateSpace: solution.stateSpace,
		forecasts:  kernel.NewTable[forecast](solution.groupCount * kernel.Lanes),
	}
	for _, key := range t.levels[0] {
		n := &t.nodes[key]
		for state := range n.stateCount() {
			upper := n.upperOf(state)
			t.forecasts[t.stateIndex(key, upper)] = exactly(t.bonusFor(upper))
		}
	}

	newForecaster := func() *forecaster {
		return &forecaster{table: t, turns: newForwardWorker(t.stateSpace, solution.policy())}
	}
	if solution.files != nil {
		t.supply = &forecastSupply{forecaster: newForecaster(), files: solution.files}
		return t, nil
	}
	fillNode := func(f *forecaster, key nodeKey) { f.fillNode(ctx, key, yacht.Upper, 0) }
	if err := workBackwards(ctx, t.stateSpace, "working out the chances of every score", newForecaster, fillNode); err != nil {
		return nil, err
	}
	return t, nil
}

// forecastOf returns the forecast of a sheet that the table covers.
func (t *stateForecasts) forecastOf(sheet yacht.Sheet) forecast {
	return t.forecasts[t.stateIndex(t.keyOf(sheet), sheet.Upper())]
}

// ofNode returns the forecasts of a node's states.
func (t *stateForecasts) ofNode(key nodeKey) []forecast {
	return t.forecasts[t.stateIndex(key, 0):][:t.nodes[key].stateCount()]
}

// forecaster works out forecasts. It is scratch memory for one goroutine.
type forecaster struct {
	table *stateForecasts
	turns *forwardWorker

	outcomes outcomeList
	chances  [maxOutcomes]float64 // by outcome
	// sums is the forecast that is being worked out, by points, in units of 1/(certain*outcomeScale).
	// Between two forecasts, it is all 0.
	sums     []uint32
	segments []kernel.Segment // the same forecast, rounded
	stored   []kernel.Segment // the latest table of finished forecasts
}

// outcomeScale is an outcome's chance of 1, in fixed point. Times certain, it fits in a uint32.
const outcomeScale = kernel.MaxSegmentScale

// fillNode works out the forecasts of those of a node's states that can follow an earlier sheet, which had some
// boxes open and an upper total. The level below must have its own.
func (f *forecaster) fillNode(ctx context.Context, key nodeKey, earlierOpen yacht.Boxes, earlierUpper int) {
	t := f.table
	n := &t.nodes[key]
	forecasts := t.ofNode(key)
	var chances []float64
	for alike := range t.statesAlike(key, earlierOpen, earlierUpper) {
		shared := forecasts[alike[0]]
		if shared == nil {
			if chances == nil {
				f.outcomes.load(t.stateSpace, key)
				chances = f.chances[:len(f.outcomes.all)]
			}
			upper := n.upperOf(alike[0])
			_ = f.turns.playTurn(ctx, key, upper, &f.outcomes, chances) // A solution's policy cannot fail.
			f.round(f.addOutcomes(upper, chances))
			shared = f.store(f.segments)
		}
		for _, state := range alike {
			if forecasts[state] == nil { // Another goroutine may be reading one that is there.
				forecasts[state] = shared
			}
		}
	}
}

// store returns a lasting copy of some segments. A turn reads dozens of forecasts, so they lie together in large
// tables, where they take fewer misses of the cache and the TLB.
func (f *forecaster) store(segments []kernel.Segment) forecast {
	const mostSegments = 1 << 18
	if len(f.stored)+len(segments) > cap(f.stored) {
		f.stored = kernel.NewTable[kernel.Segment](min(4*cap(f.stored), mostSegments) + len(segments))[:0]
	}
	first := len(f.stored)
	f.stored = append(f.stored, segments...)
	return slices.Clip(f.stored[first:])
}

// addOutcomes fills sums for a state, and returns the range of points that it has used.
func (f *forecaster) addOutcomes(upper int, chances []float64) (low, end int) {
	t := f.table
	var total float64
	var scaledTotal uint32
	for i, chance := range chances {
		// Rounding the running total makes the scales sum to exactly outcomeScale.
		total += chance
		scale := uint32(float64(total*outcomeScale)+0.5) - scaledTotal
		if scale == 0 {
			continue
		}
		o := &f.outcomes.all[i]
		next := t.forecasts[t.stateIndex(o.next, upper+o.upperGain())]
		isFirst := scaledTotal == 0
		if isFirst || next.low()+o.gain() < low {
			low = next.low() + o.gain()
		}
		end = max(end, next.end()+o.gain())
		if end > len(f.sums) {
			f.sums = slices.Concat(f.sums, make([]uint32, end))
		}
		kernel.AddSegments(f.sums[o.gain():], next, scale)
		scaledTotal += scale
	}
	return low, end
}

// round moves the sums in a range of points to segments.
func (f *forecaster) round(low, end int) {
	f.segments = f.segments[:0]
	// The remainder carries what the probabilities so far have left over. Starting it at a half rounds their
	// running total to the nearest unit.
	remainder := uint32(outcomeScale / 2)
	for points := low; points < end; {
		if remainder+f.sums[points] < outcomeScale {
			remainder += f.sums[points]
			points++
			continue
		}
		f.segments = append(f.segments, kernel.Segment{First: uint16(points)})
		weights := &f.segments[len(f.segments)-1].Weights
		for i, sum := range f.sums[points:min(points+kernel.SegmentLength, end)] {
			remainder += sum
			weights[i%kernel.SegmentLength] = int16(remainder / outcomeScale)
			remainder %= outcomeScale
		}
		points += kernel.SegmentLength
	}
	clear(f.sums[low:end])
}
