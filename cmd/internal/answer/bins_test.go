package answer

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
)

// histograms makes a strategy's histogram, whose scores are multiples of some step.
var histograms = rapid.Custom(func(t *rapid.T) [][2]int64 {
	step := rapid.SampledFrom([]int64{1, 3, 10}).Draw(t, "step")
	scores := rapid.SliceOfNDistinct(rapid.Int64Range(-300, 300), 1, 30, rapid.ID).Draw(t, "scores")
	slices.Sort(scores)
	var rows [][2]int64
	for _, score := range scores {
		rows = append(rows, [2]int64{step * score, rapid.Int64Range(1, 1000).Draw(t, "count")})
	}
	return rows
})

func TestBinsPartitionTheScoresAndKeepTheTotal(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := &sim.StrategySummary{Histogram: histograms.Draw(t, "histogram")}
		strategies := []*sim.StrategySummary{s}
		maxBins := rapid.IntRange(2, 200).Draw(t, "most bins")
		b := roundBins(trimmedRange(strategies, 0), scoreStep(strategies), maxBins)
		if b.count > maxBins || b.width%b.step != 0 {
			t.Fatalf("%+v", b)
		}
		total := 0.0
		for bin, got := range sumByBin(b, s.Histogram) {
			scores := b.scoresOf(bin)
			if next := b.scoresOf(bin + 1); next.lowest != scores.highest+b.step {
				t.Errorf("%v is followed by %v", scores, next)
			}
			want := 0.0
			for _, row := range s.Histogram {
				if int64(scores.lowest) <= row[0] && row[0] <= int64(scores.highest) {
					want += float64(row[1])
				}
			}
			if got != want {
				t.Errorf("%v holds %v games, want %v", scores, got, want)
			}
			total += got
		}
		if total != float64(histogramTotal(s)) {
			t.Errorf("the bins hold %v of %d games", total, histogramTotal(s))
		}
	})
}

func TestTrimmingLeavesOutAtMostItsTails(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := &sim.StrategySummary{Histogram: histograms.Draw(t, "histogram")}
		const tail = 0.125
		kept := trimmedRange([]*sim.StrategySummary{s}, tail)
		var scores []int
		for _, row := range s.Histogram {
			scores = append(scores, slices.Repeat([]int{int(row[0])}, int(row[1]))...)
		}
		dropped := len(scores) / 8
		if want := (scoreRange{lowest: scores[dropped], highest: scores[len(scores)-1-dropped]}); kept != want {
			t.Errorf("got %v, want %v", kept, want)
		}
	})
}
