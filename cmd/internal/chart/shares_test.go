package chart

import "testing"

func TestOnlyCertaintyReadsAsCertain(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		share, precision float64
		want             string
	}{
		{0, 0.001, "0.0%"}, {0.0004, 0.009, "<0.1%"}, {0.9995001, 0.009, ">99.9%"},
		{0.999, 0.01, ">99%"}, {0.001, 0.05, "<1%"}, {0.5, 0.01, "50%"}, {1, 0.01, "100%"},
	} {
		if got := formatValue(c.share, c.precision, true); got != c.want {
			t.Errorf("%v is written %q, want %q", c.share, got, c.want)
		}
	}
}
