package configfile

import (
	"strings"
	"testing"
)

// storedConfig is a strategy of greedy's with some more keys, and the start of the identity under
// which results of format 1 have it.
type storedConfig struct{ game, keys, was string }

func (s storedConfig) keepsIdentity() bool {
	config := must(readText("{game: " + s.game + ", strategies: [{play: greedy, " + s.keys + "}]}"))
	return strings.HasPrefix(config.Identity(), s.was)
}

func TestARunThatPlayedWhatWasMeantGoesOn(t *testing.T) {
	t.Parallel()
	for _, stored := range []storedConfig{
		{game: "express", was: "49e6f94f7300",
			keys: `habits: [prefer: "gain  // points"]`},
		{game: "express", was: "70e9eb6200dc",
			keys: `habits: [prefer: "gain /* a // b */\n - low // c\n // d\n"]`},
		{game: "express", was: "4a73d9d800b4",
			keys: `habits: [prefer: "gain - $w * low // $w each"], vary: {w: [-7, 0.50, 1k]}`},
		{game: "express", was: "2b7b14dcb7f4",
			keys: `habits: [prefer: "gain + $c"], vary: {c: ["low + high", "low - high - 1", "(low)", "2 * low"]}`},
		{game: "express", was: "16f876c0cd2c",
			keys: `habits: [{prolong: true, when: "free && $c"}], vary: {c: ["throw > 2 && score < 0"]}`},
		{game: "express", was: "9803423db799",
			keys: `habits: [prefer: "low $op $n"], vary: {op: ["<", "=="], n: [-1, 7]}`},
		{game: "express", was: "f98568e1d6d3",
			keys: `habits: [prefer: "$f(sums) + ${v}_after"], vary: {f: [min, max], v: [score, penalties]}`},
		{game: "express", was: "240359b6ca2b",
			keys: `habits: [prefer: "gain $more"], vary: {more: ["- low", "+ 2 * high", ""]}`},
		{game: "express", was: "a0523df354a1",
			keys: `habits: [prefer: "low in $s || high in [$t]"], vary: {s: [[6, 7], [8]], t: ["6, 7"]}`},
		{game: "express", was: "3fb951495a2b",
			keys: `habits: [stop_at: $t], vary: {t: [600,700]}`},
		{game: "express", was: "7801c8004f47",
			keys: `habits: [stop_at: $t], vary: {t: ["1,200", 1 000]}`},
		{game: "express", was: "bab01c49fe7b",
			keys: `habits: [prefer: "gain - $w * $v"], vary: {w: {from: -1.0, to: 1}, v: [low, -2, high]}`},
		{game: "yacht", was: "48ad1a9ae6c5",
			keys: `habits: [prefer: "box == '$b' || box == 'Full  House'"], vary: {b: [choice, Small Straight]}`},
	} {
		if !stored.keepsIdentity() {
			t.Errorf("%s has another identity", stored.keys)
		}
	}
}

func TestARunThatPlayedSomethingElseDoesNotGoOn(t *testing.T) {
	t.Parallel()
	for _, stored := range []storedConfig{
		{game: "express", was: "d39d7a99fce2",
			keys: `habits: [prefer: "gain // points\n - low"]`},
		{game: "express", was: "299113423f17",
			keys: `habits: [prefer: "gain - $w ** 2"], vary: {w: [-7, 7]}`},
		{game: "express", was: "7b7b8ddaf484",
			keys: `habits: [prefer: "gain - $c"], vary: {c: ["low + high"]}`},
		{game: "express", was: "45eebff2741a",
			keys: `habits: [prefer: "low in $s"], vary: {s: [[5-7]]}`},
		{game: "express", was: "43cac7b68269",
			keys: `habits: [prefer: "gain - $w * $v"], vary: {w: {from: 0.0, to: 1}, v: [low, low + 1, high]}`},
	} {
		if stored.keepsIdentity() {
			t.Errorf("%s has the same identity", stored.keys)
		}
	}
}
