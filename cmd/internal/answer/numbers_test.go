package answer

import (
	"flag"
	"math"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

func TestFormats(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ got, want string }{
		{got: Count(999), want: "999"},
		{got: Count(1_234_567), want: "1,234,567"},
		{got: formatFixed(-0.04, 1), want: "0.0"},
		{got: formatOptional(nil, 1), want: "-"},
		{got: formatPercent(0), want: "0.0%"},
		{got: formatPercent(0.0001), want: "<0.1%"},
		{got: formatPercent(0.9999), want: ">99.9%"},
		{got: formatPercent(1), want: "100.0%"},
		{got: formatEstimate(58.44, nil), want: "58.4"},
		{got: formatEstimate(-4.741, &sim.Interval{-4.801, -4.681}), want: "-4.74 ± 0.06"},
		{got: byWins.format(estimate{value: 0.61, interval: &sim.Interval{0.606, 0.614}}), want: "61.0% ± 0.4"},
		{got: withSign("0.1 ± 0.2"), want: "+0.1 ± 0.2"},
		{got: withSign("0.0% ± 0.2"), want: "0.0% ± 0.2"},
		{got: withSign("-3.0"), want: "-3.0"},
		{got: Rules("standard", map[string]string{"b": "2", "a": "1"}), want: "standard with a=1, b=2"},
		{got: Heading("express", "boxed", nil), want: "Can't Stop Express, rules boxed"},
		{got: Heading("unknown", "boxed", nil), want: "unknown, rules boxed"},
		{got: Heading("yacht", "classic", nil), want: "Yacht, rules classic"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestAnEstimateIsRoundedByLessThanItsMargin(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.Float64Range(-1000, 1000).Draw(t, "value")
		margin := math.Pow(10, rapid.Float64Range(-4, 2).Draw(t, "log of the margin"))
		text := formatEstimate(value, &sim.Interval{value - margin, value + margin})
		valueText, marginText, _ := strings.Cut(text, " ± ")
		shownValue, _ := strconv.ParseFloat(valueText, 64)
		shownMargin, _ := strconv.ParseFloat(marginText, 64)
		if math.Abs(shownValue-value) >= margin || math.Abs(shownMargin-margin) > margin/2 {
			t.Errorf("%v ± %v is written %q", value, margin, text)
		}
	})
}

func TestJSONJoinsPairsButLeavesTextAlone(t *testing.T) {
	t.Parallel()
	got, err := JSON(struct {
		Name string
		Pair [2]float64
	}{Name: "<[ 1,  2 ]> [\n1, 2 ]", Pair: [2]float64{-1.5, 1e-9}})
	want := "{\n  \"Name\": \"<[ 1,  2 ]> [\\n1, 2 ]\",\n  \"Pair\": [-1.5, 1e-9]\n}\n"
	if err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}

// formatEstimate writes a number of points with its margin, as in "58.4 ± 0.6".
func formatEstimate(value float64, interval *sim.Interval) string {
	return byPoints.format(estimate{value: value, interval: interval})
}
