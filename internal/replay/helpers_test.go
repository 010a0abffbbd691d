package replay_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"fivedice/internal/configfile"
)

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

func read(t *testing.T, yaml string) *configfile.Config {
	t.Helper()
	c, err := configfile.Read("test", strings.NewReader(yaml), configfile.Flags{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func asJSON[T any](value T) string { return string(must(json.Marshal(value))) }
