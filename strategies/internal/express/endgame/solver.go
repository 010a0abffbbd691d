package endgame

import (
	"context"
	"math"

	"fivedice/sim/dice"
	"fivedice/sim/express"
	"fivedice/strategies/internal/express/nextthrow"
)

const (
	// point is one point in the solver's fixed-point values. Integers make ties exact on
	// every processor.
	point = 1 << 24
	// cancelCheckInterval is how many sheets are solved between looks at the context.
	cancelCheckInterval = 4096

	// lowestSum is the sum of row 0.
	lowestSum = 2
	// sumSlots is the length of arrays indexed by a sum. It is a power of two, so an index
	// taken modulo it needs no bounds check.
	sumSlots = 16
)

// solver works out future values by recursion, and remembers them in its layers.
type solver struct {
	rules   *express.Rules
	options *nextthrow.Cache
	// gains[row][marks] is what one more mark adds to a row that has so many. It goes one
	// past a full row, for the second mark of a double.
	gains [express.Rows][express.FullRow + 2]int64
	// minFuture is the least future value after a move: 0 if the player may stop.
	minFuture int64
	layers    map[layerKey]*layer

	ctx context.Context //nolint:containedctx // It lives for one deep recursion.
	// err is the context's error. Once it is set the recursion unwinds, and values mean nothing.
	err          error
	sheetsSolved int
	// prefetchSink keeps the compiler from dropping loads that only warm the cache.
	prefetchSink packedRows
}

func newSolver(ctx context.Context, rules *express.Rules, options *nextthrow.Cache) *solver {
	s := &solver{
		rules:     rules,
		options:   options,
		minFuture: math.MinInt64,
		layers:    map[layerKey]*layer{},
		ctx:       ctx,
	}
	if rules.MayStop {
		s.minFuture = 0
	}
	for row := range express.Rows {
		sum := row + lowestSum
		for marks := range express.FullRow {
			gain := rules.RowScore(sum, marks+1) - rules.RowScore(sum, marks)
			s.gains[row][marks] = int64(gain) * point
		}
	}
	return s
}

// valueMoves sets the expected final score of each move, with depth free throws played out after it.
func (s *solver) valueMoves(turn *express.Turn, depth int, values *MoveValues) {
	for move := range turn.Moves().All() {
		after := turn.After(move)
		values[move] = s.expectedScore(&after, depth)
	}
}

// expectedScore returns a sheet's expected final score in points, solving what is not known yet.
func (s *solver) expectedScore(sheet *express.Sheet, depth int) float64 {
	if sheet.Over() {
		return float64(sheet.Score())
	}
	l := s.layerOf(sheet, depth)
	rows := l.merge(packRows(sheet))
	future, known := l.futures.get(rows)
	if !known {
		future = s.solve(l, rows)
	}
	return float64(int64(sheet.Score())*point+future) / point
}

// solve works out, stores and returns the future value of merged rows that a layer lacks.
func (s *solver) solve(l *layer, rows packedRows) int64 {
	s.sheetsSolved++
	if s.sheetsSolved%cancelCheckInterval == 0 {
		s.err = s.ctx.Err()
	}
	if s.err != nil {
		return 0
	}

	splits := l.options.Splits
	values := l.splitValues[:len(splits)]
	s.setGains(rows, splits, values)
	for _, branch := range l.branches {
		s.addFutures(branch.next, rows, splits[branch.from:branch.to], values[branch.from:branch.to])
	}

	marking, free := l.options.SumBest(&l.splitValues)
	var future int64
	if l.depth > 0 {
		future = (marking + free) / dice.Throws
	} else {
		// Past the depth a free throw is thrown again, so the mean is over the other throws.
		future = marking / int64(dice.Throws-l.options.FreeThrows)
	}
	l.futures.put(rows, future)
	return future
}

// setGains sets each value to what its split adds to the score at once.
func (s *solver) setGains(rows packedRows, splits []express.Split, values []int64) {
	// By sum: what a first and a second mark gain.
	var gains [sumSlots][2]int64
	for row := range express.Rows {
		marks := rows.marks(row)
		gains[row+lowestSum] = [2]int64{s.gains[row][marks], s.gains[row][marks+1]}
	}
	values = values[:len(splits)]
	for i, split := range splits {
		values[i] = gains[split.Low()%sumSlots][0] + gains[split.High()%sumSlots][highMarkIndex(split)]
	}
}

// addFutures adds to each value the future value of the rows that its split leaves. All the
// splits lead to the layer next.
func (s *solver) addFutures(next *layer, rows packedRows, splits []express.Split, values []int64) {
	// By sum: what a first and a second mark add to the rows, as next merges them. A split's
	// result then costs two additions, and not a merge of all eleven rows.
	var steps [sumSlots][2]packedRows
	for row := range express.Rows {
		marks := rows.marks(row)
		representative := &next.representative[row]
		before := packRow(row, representative[marks])
		once := packRow(row, representative[min(marks+1, express.FullRow)])
		twice := packRow(row, representative[min(marks+2, express.FullRow)])
		steps[row+lowestSum] = [2]packedRows{once - before, twice - once}
	}
	merged := next.merge(rows)
	var buffer [nextthrow.MaxSplitsPerFifth]packedRows
	results := buffer[:len(splits)]
	for i, split := range splits {
		results[i] = merged + steps[split.Low()%sumSlots][0] + steps[split.High()%sumSlots][highMarkIndex(split)]
	}

	s.prefetchSink += next.futures.prefetch(results)
	for i, result := range results {
		future, known := next.futures.get(result)
		if !known {
			future = s.solve(next, result)
		}
		values[i] += max(future, s.minFuture)
	}
}

// highMarkIndex returns 1 if a split's higher sum is its second mark in that row, and 0 if it
// is the first. As an index it spares the inner loops a branch.
func highMarkIndex(split express.Split) int {
	if split.Low() == split.High() {
		return 1
	}
	return 0
}
