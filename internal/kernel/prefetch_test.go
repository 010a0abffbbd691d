package kernel

import (
	"math"
	"slices"
	"testing"
)

func TestPrefetchChangesNothingAndCannotFault(t *testing.T) {
	for _, indexes := range [][]int{nil, {0}, {2, 0, 1}, {-1, 3, math.MaxInt, math.MinInt}} {
		data := []float64{1, 2, 3}
		given := slices.Clone(indexes)
		Prefetch(data, given)
		if !slices.Equal(data, []float64{1, 2, 3}) || !slices.Equal(given, indexes) {
			t.Errorf("prefetching %v leaves the data %v and the indexes %v", indexes, data, given)
		}
	}
}
