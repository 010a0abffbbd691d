package sim

import (
	"maps"
	"testing"

	"gonum.org/v1/gonum/stat/combin"

	"pgregory.net/rapid"
)

func TestAHistogramCountsLikeAMap(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		batches := rapid.SliceOf(rapid.SliceOfN(rapid.Int32Range(-3000, 3000), 1, 8)).Draw(t, "batches")
		var merged, batch histogram
		want := map[int]int64{}
		var wantSum int64
		for _, scores := range batches {
			batch.reset()
			batch.addEach(scores)
			merged.merge(&batch)
			for _, score := range scores {
				want[int(score)]++
				wantSum += int64(score)
			}
		}
		got := maps.Collect(merged.all())
		if !maps.Equal(got, want) || merged.sum().Int64() != wantSum {
			t.Errorf("the histogram is %v with sum %v, want %v with sum %d", got, merged.sum(), want, wantSum)
		}
	})
}

func TestPairIndexFindsExactlyThePairsThatAreCompared(t *testing.T) {
	t.Parallel()
	for _, strategies := range []int{2, 3, 7, mostForAllPairs, mostForAllPairs + 1} {
		s := setup{Strategies: make([]entrant, strategies)}
		pairs := s.pairs()
		found := 0
		for _, both := range combin.Combinations(strategies, 2) {
			want := pair{a: both[0], b: both[1]}
			index, compared := s.pairIndex(want.a, want.b)
			if !compared {
				continue
			}
			found++
			if pairs[index] != want {
				t.Errorf("of %d strategies, the index of %v leads to %v", strategies, want, pairs[index])
			}
		}
		if found != len(pairs) {
			t.Errorf("of %d strategies, %d pairs have an index, want %d", strategies, found, len(pairs))
		}
	}
}

func TestTheBestGameDoesNotDependOnTheOrderOfCounting(t *testing.T) {
	t.Parallel()
	anyGame := rapid.Custom(func(t *rapid.T) extremeGame {
		return extremeGame{
			Game:  rapid.Int64Range(1, 3).Draw(t, "game"),
			Table: rapid.IntRange(0, 2).Draw(t, "table"),
			Score: rapid.Int32Range(-1, 1).Draw(t, "score"),
		}
	})
	bestOf := func(games []extremeGame) extremeGame {
		var best extremeGame
		for _, game := range games {
			best.keepHigher(game)
		}
		return best
	}
	rapid.Check(t, func(t *rapid.T) {
		games := rapid.SliceOfN(anyGame, 1, 8).Draw(t, "games")
		shuffled := rapid.Permutation(games).Draw(t, "shuffled")
		if bestOf(games) != bestOf(shuffled) {
			t.Errorf("the best game is %v in one order, and %v in another", bestOf(games), bestOf(shuffled))
		}
	})
}

func TestAHistogramsMemoryDoesNotFollowTheRangeOfItsScores(t *testing.T) {
	t.Parallel()
	var h histogram
	h.addEach([]int32{-maxScore, 0, maxScore})
	if len(h.cells) > 100 || h.count(maxScore) != 1 {
		t.Errorf("three scores take %d cells, and the highest has the count %d", len(h.cells), h.count(maxScore))
	}
}
