package seat

import (
	"encoding/json"
	"flag"
	"math"
	"math/big"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

// checkSquares compares a Sum of squares, and its JSON, with what math/big makes of them.
func checkSquares(t rapid.TB, values []int64) {
	t.Helper()
	var sum Sum
	want := new(big.Int)
	for _, x := range values {
		sum.AddSquare(x)
		want.Add(want, new(big.Int).Mul(big.NewInt(x), big.NewInt(x)))
	}
	text, err := json.Marshal(&sum)
	if err != nil || string(text) != want.String() {
		t.Fatalf("the sum is %s, want %v (%v)", text, want, err)
	}
	var read Sum
	if err := json.Unmarshal(text, &read); err != nil || read != sum {
		t.Errorf("%s reads back as %v (%v)", text, read.Big(), err)
	}
}

func TestASumOutgrows64Bits(t *testing.T) {
	t.Parallel()
	checkSquares(t, []int64{math.MaxUint32, -math.MaxUint32, 3 << 50, math.MaxInt64, math.MinInt64})
}

func TestSumsAgreeWithBigIntegers(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		const limit = 1 << 61 // 32 such squares fit in 128 bits.
		checkSquares(t, rapid.SliceOfN(rapid.Int64Range(-limit, limit), 0, 32).Draw(t, "values"))
	})
}

func TestASumReadsOnlyWhatFits(t *testing.T) {
	t.Parallel()
	const largest = "340282366920938463463374607431768211455" // 2^128 - 1
	const tooLarge = "340282366920938463463374607431768211456"
	var sum Sum
	if err := json.Unmarshal([]byte(largest), &sum); err != nil || sum.Big().String() != largest {
		t.Errorf("the largest sum reads as %v (%v)", sum.Big(), err)
	}
	for _, text := range []string{tooLarge, "-1", "1.5", `"1"`, strings.Repeat("9", 100)} {
		if json.Unmarshal([]byte(text), &sum) == nil {
			t.Errorf("%s was taken for a sum", text)
		}
	}
}
