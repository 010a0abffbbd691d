package neural

import (
	"math"
	"testing"
)

func TestExpAgreesWithTheStandardLibrary(t *testing.T) {
	for x := -700.0; x < 700; x += 0.137 {
		if got, want := Exp(x), math.Exp(x); math.Abs(got/want-1) > 1e-12 {
			t.Fatalf("Exp(%v) = %v, want %v", x, got, want)
		}
	}
	if low, high := Exp(-1e18), Exp(1e18); low != 0 || !math.IsInf(high, 1) {
		t.Errorf("the extremes give %v and %v", low, high)
	}
}
