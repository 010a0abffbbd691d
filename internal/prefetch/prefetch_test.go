package prefetch

import (
	"math"
	"slices"
	"testing"
)

func TestAPrefetchChangesNothingAndCannotFault(t *testing.T) {
	t.Parallel()
	for _, indexes := range [][]int{nil, {0}, {2, 0, 1}, {-1, 3, math.MaxInt, math.MinInt}} {
		data := []byte("abc")
		given := slices.Clone(indexes)
		Bytes(data, given)
		if string(data) != "abc" || !slices.Equal(given, indexes) {
			t.Errorf("prefetching %v leaves the data %q and the indexes %v", indexes, data, given)
		}
	}
}
