package solve_test

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/configfile"
	"fivedice/internal/solve"
	"fivedice/sim/yacht"
)

// The figures in this file come from a separate plain implementation of the rules.

func TestOptimalMeans(t *testing.T) {
	t.Parallel()
	for rules, want := range map[string]float64{
		"clubhouse": 191.774369188, "classic": 166.955067705, "yatzy": 248.439989378, "yahtzee": 254.587728734,
		"{preset: yahtzee, joker: free}": 254.589609482, "{preset: yahtzee, joker: none}": 245.870774514, "{rolls: 2}": 140.427781115,
	} {
		solved := must(solve.Yacht(t.Context(), rulesOf(rules), solve.Request{}))
		near(t, rules, solved.Mean, want, 1e-8)
	}
}

func TestOptimalMeansUnderHouseRules(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		rules           string
		want, tolerance float64
	}{
		{rules: "{preset: yatzy, in_order: true}", want: 122.559, tolerance: 5e-4},
		{rules: "{preset: yatzy, in_order: true, bonus_at: 42}", want: 150.217, tolerance: 5e-4},
		{
			rules: "{small_straight_points: 20, large_straight_points: 40, full_house_points: 25}",
			want:  209.111792, tolerance: 5e-7,
		},
	} {
		rules := rulesOf(c.rules)
		solved := must(solve.Yacht(t.Context(), rules, solve.Request{}))
		near(t, c.rules, solved.Mean, c.want, c.tolerance)
	}
}

func referenceDistribution() (rows [][2]float64) {
	for line := range strings.Lines(string(must(os.ReadFile("testdata/yacht-optimal-distribution.csv")))) {
		var row [2]float64
		if _, err := fmt.Sscanf(line, "%g,%g", &row[0], &row[1]); err == nil {
			rows = append(rows, row)
		}
	}
	return rows
}

func TestTheDistributionAndItsHumps(t *testing.T) {
	t.Parallel()
	solved := must(solve.Yacht(t.Context(), must(yacht.Preset("clubhouse")), solve.Request{Humps: true}))
	near(t, "the SD", *solved.SD, 37.856, 5e-4)
	exact, parts := map[float64]float64{}, map[float64]float64{}
	var bonus, made, from200, from250 float64
	for _, h := range solved.Humps {
		for _, row := range h.Distribution {
			parts[row[0]] += row[1]
		}
		bonus, made = bonus+onlyIf(h.Bonus, h.Weight), made+onlyIf(h.Yacht, h.Weight)
	}
	for _, row := range solved.Distribution {
		exact[row[0]], from200, from250 = row[1], from200+onlyIf(row[0] >= 200, row[1]), from250+onlyIf(row[0] >= 250, row[1])
	}
	for _, row := range referenceDistribution() {
		// The rule for ties moves the distribution very slightly.
		near(t, fmt.Sprint("the chance of ", row[0]), exact[row[0]], row[1], 1e-6)
		near(t, fmt.Sprint("the humps at ", row[0]), parts[row[0]], exact[row[0]], 1e-12)
	}
	near(t, "the bonus rate", bonus, 0.6902, 5e-5)
	near(t, "the yacht rate", made, 0.2834, 5e-5)
	near(t, "the chance of 200 or more", from200, 0.41540, 1e-5)
	near(t, "the chance of 250 or more", from250, 0.07039, 1e-5)
	var peaks []int
	for _, peak := range solved.Peaks {
		peaks = append(peaks, peak.Score)
	}
	if !slices.Equal(peaks, []int{125, 166, 192, 216, 242, 266}) {
		t.Errorf("the peaks are at %v", peaks)
	}
}

func onlyIf(condition bool, x float64) float64 {
	if condition {
		return x
	}
	return 0
}

// rulesOf reads the value of a config's rules.
func rulesOf(yaml string) yacht.Rules {
	config := "{game: yacht, strategies: [greedy], rules: " + yaml + "}"
	return *must(configfile.Read("test", strings.NewReader(config), configfile.Flags{})).Yacht
}
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}
