package seat

import (
	"encoding/json"
	"math"
	"math/big"
	"testing"
)

func TestASumOutgrows64Bits(t *testing.T) {
	var sum, again Sum
	want := new(big.Int)
	for _, x := range []int64{math.MaxUint32, -math.MaxUint32, 3 << 50, math.MaxInt64} {
		sum.AddSquare(x)
		want.Add(want, new(big.Int).Mul(big.NewInt(x), big.NewInt(x)))
	}
	text, _ := json.Marshal(&sum)
	if err := json.Unmarshal(text, &again); err != nil || string(text) != want.String() || again != sum {
		t.Errorf("the sum is %s, want %v (%v)", text, want, err)
	}
}
