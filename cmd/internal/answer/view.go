package answer

import (
	"fmt"
	"math"
	"slices"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/internal/spelling"
	"fivedice/sim"
)

// Options shapes the charts.
type Options struct {
	// Bin is the width of the histogram's bins; 0 chooses one.
	Bin int
	// Range, unless nil, is the lowest and highest score to draw.
	Range *[2]int
	// Only, unless empty, names the strategies to draw.
	Only []string
}

// Check refuses a name in Only that is not among the run's. Options must pass it before they are used.
func (o *Options) Check(names []string) error {
	for _, name := range o.Only {
		if !slices.Contains(names, name) {
			return store.Refuse("--only: %v", spelling.Unknown("strategy", name, names))
		}
	}
	return nil
}

func (o *Options) draws(strategy string) bool {
	return len(o.Only) == 0 || slices.Contains(o.Only, strategy)
}

// Limits on the bins of charts.
const (
	// hiddenTail is the share of a strategy's games, at each end of its scores, that charts may leave out.
	hiddenTail = 5e-5
	// maxEmptyScores is how far beyond the scores that occurred Options.Range is followed.
	maxEmptyScores = 10_000

	// More games bear more bins: this many times the cube root of their number, within the limits below.
	binsPerCubeRoot = 4
	minBinLimit     = 12
	// maxFineBins leaves a bar for each score to a single strategy that can end on any score.
	maxFineBins = 500
	// maxCoarseBins is the limit otherwise.
	maxCoarseBins = 100
	// maxCurveBins is the limit for a curve, which needs more points than a histogram has bars.
	maxCurveBins = 400
	// maxRequestedBins is the limit when the user chooses the width.
	maxRequestedBins = 5000
)

// view is a run's results, with the choices that all its charts share.
type view struct {
	*Results
	// drawn holds the indices of the strategies that are in the charts, in the config's order.
	drawn []int
	// colours holds each strategy's place in the palette.
	colours []int
	// chartBins leaves out the thinnest tails. csvBins has the same width, and covers them too.
	chartBins, csvBins bins
	// chartRange is the scores that chartBins was made to cover.
	chartRange scoreRange
	// askedRange is Options.Range.
	askedRange *[2]int
	// warnings says where the options could not be followed.
	warnings []string
}

func (r *Results) newView(options Options) *view {
	v := &view{Results: r, askedRange: options.Range}
	for i, name := range r.Names() {
		if options.draws(name) {
			v.drawn = append(v.drawn, i)
		}
	}
	v.chooseColours()
	v.chooseBins(options)
	return v
}

// chooseColours gives out the colours, and so chooses which strategies the pictures show if they are more
// than the colours. The first strategy drawn, which is usually the baseline, has the first colour, and
// the settings that the headlines name have the next. The others
// are taken at even steps from the best to the worst, since neighbours in rank tend to look alike.
func (v *view) chooseColours() {
	others := slices.DeleteFunc(v.drawnByRank(), func(i int) bool { return i == v.drawn[0] })
	var order []int
	for _, group := range firstOf(v.comparableSweeps(), maxSweepsInWords) {
		if named := group.namedSetting(v.standings(v.goal())); slices.Contains(others, named) {
			order = append(order, named)
		}
	}
	rest := slices.DeleteFunc(slices.Clone(others), func(i int) bool { return slices.Contains(order, i) })
	if places := chart.Colours - 1 - len(order); len(rest) > places {
		for place := range places {
			order = append(order, rest[place*(len(rest)-1)/(places-1)])
		}
	}
	for _, i := range others {
		order = appendIfNew(order, i)
	}
	v.colours = make([]int, len(v.Strategies))
	for place, i := range order {
		v.colours[i] = place + 1
	}
}

// selection says in words which strategies chooseColours chose. It is empty if all have a colour.
func (v *view) selection() string {
	if len(v.drawn) <= chart.Colours {
		return ""
	}
	first := v.label(v.drawn[0])
	if v.question() == askSweep {
		first += ", the setting in the headline"
	}
	return fmt.Sprintf("%d of the %d strategies are drawn: %s, and others at even steps from the best to the worst.",
		chart.Colours, len(v.drawn), first)
}

func (v *view) chooseBins(options Options) {
	summaries := v.drawnSummaries()
	step := scoreStep(summaries)
	csvRange := trimmedRange(summaries, 0)
	chartRange := trimmedRange(summaries, hiddenTail)
	if options.Range != nil {
		csvRange = limitRange(*options.Range, csvRange)
		chartRange = csvRange
	}

	automatic := roundBins(chartRange, step, v.binLimit(step))
	if !catalogueOf(v.Game).Wording.ShowsDips {
		automatic = withoutComb(automatic, chartRange, summaries)
	}
	width := automatic.width
	if options.Bin > 0 {
		wholeSteps := (options.Bin + step - 1) / step * step
		width = max(wholeSteps, roundBins(csvRange, step, maxRequestedBins).width)
		if width != options.Bin {
			v.warnings = append(v.warnings, fmt.Sprintf(
				"the bins are %d wide, not %d: scores here are multiples of %d, and a chart has at most %d bins",
				width, options.Bin, step, maxRequestedBins))
		}
	}
	v.chartRange = chartRange
	v.chartBins = newBins(chartRange, width, step)
	v.csvBins = newBins(csvRange, width, step)
}

func (v *view) drawnSummaries() []*sim.StrategySummary {
	var summaries []*sim.StrategySummary
	for _, i := range v.drawn {
		summaries = append(summaries, &v.Strategies[i])
	}
	return summaries
}

// binLimit returns the most bins that a chart gets when the user has not chosen their width.
func (v *view) binLimit(step int) int {
	limit := max(minBinLimit, int(math.Round(binsPerCubeRoot*math.Cbrt(float64(v.Games)))))
	isAlone := len(v.drawn) == 1
	switch {
	case isAlone && len(v.Strategies[v.drawn[0]].Humps) > 0:
		return maxFineBins // The exact curve shows the shape, however few the games are.
	case isAlone && step == 1:
		return min(limit, maxFineBins)
	default:
		return min(limit, maxCoarseBins)
	}
}

// limitRange keeps the range that a user asked for within maxEmptyScores of the scores that occurred.
func limitRange(asked [2]int, occurred scoreRange) scoreRange {
	limit := func(score int) int {
		return min(max(score, occurred.lowest-maxEmptyScores), occurred.highest+maxEmptyScores)
	}
	return scoreRange{lowest: limit(asked[0]), highest: limit(asked[1])}
}

// drawnByRank returns the indices of the drawn strategies, best first.
func (v *view) drawnByRank() []int { return v.standings(v.goal()).bestFirst(v.drawn) }

// newTrace returns a trace with strategy i's name and colour, and no numbers yet.
func (v *view) newTrace(i int) chart.Trace {
	return chart.Trace{Name: v.Strategies[i].Name, Owner: i, Colour: v.colours[i]}
}

func appendEstimate(trace *chart.Trace, e estimate) {
	low, high := endsOrNaN(e.interval)
	trace.Y = append(trace.Y, e.value)
	trace.Low = append(trace.Low, low)
	trace.High = append(trace.High, high)
}
