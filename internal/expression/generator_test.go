package expression

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"fivedice/internal/registry"
)

// grammar gives the forms of each kind of expression. A capital letter after $ stands for an
// expression of that kind: W whole, N any number, F flag, B box, L list of whole numbers,
// M list of any numbers, S list of boxes. Within braces, # is an element of the list before them.
var grammar = map[byte][]string{
	'W': {
		"($W + $W)", "($W - $W)", "($W * $W)", "($W % $W)", "($W % 3)", "(-$W)", "abs($W)", "int($N)", "($F ? $W : $W)",
		"min($W, $W)", "max($W, $W, $W)", "max($L)", "min($L, $W)", "(min($L) ?? $W)", "len($L)", "len($M)", "len($S)",
		"sum($L)", "sum($L, {$W})", "count($L, {$F})", "count(map($L, {$F}))", "count($S, # == $B)",
		"($L)[$W]", "($L)[$W % 2]", "($L)[0]", "($L)[-1]", "($L)[max(0, $N)]", "($L)[$N]", "sum($M, int(#))",
		"[3, 1, 4, 1, 5, 9, 2][$W % 7]",
		"sum(map($L, # * #index))", "({ones: $W, yacht: 3, ones: 4}[$B] ?? -1)",
	},
	'N': {
		"$W", "$W", "($N + $N)", "($N - $N)", "($N * $N)", "($N / $N)", "($W / 4)", "($N / $W)", "($N ** 2)", "($N ^ $N)", "(-$N)",
		"abs($N)", "floor($N)", "ceil($N)", "round($N)", "float($N)", "max($N, $N)", "min($W, $N)", "max($M)",
		"min($N, $M)", "($F ? $N : $N)", "sum($M)", "sum($L, {$N})", "($M)[$W % 2]", "[1, 0.5, 2][$W % 3]",
	},
	'F': {
		"($F && $F)", "($F || $F)", "($F and $F or $F)", "!($F)", "($F == $F)", "($F ? $F : $F)",
		"($N < $N)", "($W <= $W)", "($W > $W)", "($N >= $N)", "($N == $N)", "($W != $W)", "($W < $W < $W)",
		"($N in $L)", "($W not in $M)", "($N in $W..$W)", "($W in [1, 6, 7, 70, -2])", "($L == $L)", "($M != $L)",
		"(max($L) == nil)", "any($L, {$F})", "all($L, {$F})", "none($L, {$F})", "(count($L, {$F}) > 0)",
		"($B == $B)", "($B in $S)", "any($S, # != $B)",
	},
	'B': {"($F ? $B : $B)", "($S)[0]"},
	'L': {
		"[$W, $W]", "[2, 5, 6]", "(1..4)", "($W..$W)", "filter($L, {$F})", "map($L, {$W})", "($L)[1:]", "($L)[$W:$W]",
		"($L)[:-1]", "($F ? $L : $L)",
	},
	'M': {"$L", "[$N, $N]", "map($L, {$N})", "filter($M, # > $N)"},
	'S': {"[$B, $B]", "filter($S, # != $B)"},
}

// generator writes random expressions in a language.
type generator struct {
	random *rand.Rand
	// leaves holds the constants and variables of each kind.
	leaves map[byte][]string
}

func newGenerator[T any](l Language[T], purpose purpose, random *rand.Rand) *generator {
	g := &generator{random: random, leaves: map[byte][]string{
		'W': {"0", "1", "2", "3", "7", "-1", "20"},
		'N': {"0.5", "2.0", "-1.5", "0.1", "0.0"},
		'F': {"true", "false"},
		'L': {"[1, 2]"},
	}}
	for _, box := range l.Boxes {
		g.leaves['B'] = append(g.leaves['B'], "'"+box+"'")
	}
	for _, variable := range l.Variables {
		if variable.OfMove && purpose == testsTurn {
			continue
		}
		kind := kindOfVariable(&variable)
		// The move should matter often, and Yacht has few variables of it.
		weight := 1
		if variable.OfMove {
			weight = 2 + len(l.Boxes)/4
		}
		for range weight {
			g.leaves[kind] = append(g.leaves[kind], variable.Name)
		}
	}
	g.leaves['N'] = append(g.leaves['N'], g.leaves['W']...)
	g.leaves['M'] = g.leaves['L']
	return g
}

func kindOfVariable[T any](variable *registry.Variable[T]) byte {
	switch {
	case variable.Number != nil:
		return 'W'
	case variable.IsLoss:
		return 'N'
	case variable.Flag != nil:
		return 'F'
	case variable.Box != nil:
		return 'B'
	case variable.Boxes != nil:
		return 'S'
	}
	return 'L'
}

func (g *generator) pick(options []string) string { return options[g.random.IntN(len(options))] }

// write returns an expression of a kind. loops is how many loops it stands within.
func (g *generator) write(kind byte, depth, loops int) string {
	if depth == 0 || g.random.IntN(6) == 0 {
		return g.leaf(kind, loops)
	}
	if depth > 1 && g.random.IntN(6) == 0 {
		return g.let(kind, depth, loops)
	}
	form := g.pick(grammar[kind])
	needsBoxes := strings.Contains(form, "$B") || strings.Contains(form, "$S")
	hasLoop := strings.Contains(form, "{$") || strings.Contains(form, "#")
	if (needsBoxes && len(g.leaves['B']) == 0) || (hasLoop && loops == maxLoops) {
		return g.write(kind, depth, loops)
	}
	var text strings.Builder
	for {
		before, after, found := strings.Cut(form, "$")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		switch {
		case strings.HasSuffix(before, "{"):
			text.WriteString(g.write(after[0], depth-1, loops+1))
		case strings.Contains(before, "#"):
			text.WriteString(g.leaf(after[0], 0)) // Here # may be of another kind.
		default:
			text.WriteString(g.write(after[0], depth-1, loops))
		}
		form = after[1:]
	}
}

// let returns an expression of a kind that may use a name for a value of any kind.
func (g *generator) let(kind byte, depth, loops int) string {
	kindOfValue := "WNFLM"[g.random.IntN(5)]
	value := g.write(kindOfValue, depth-1, loops)
	name := fmt.Sprint("x", depth)
	outer := g.leaves[kindOfValue]
	g.leaves[kindOfValue] = slices.Concat(outer, slices.Repeat([]string{name}, 2*len(outer)))
	defer func() { g.leaves[kindOfValue] = outer }()
	return fmt.Sprintf("(let %s = %s; %s)", name, value, g.write(kind, depth-1, loops))
}

func (g *generator) leaf(kind byte, loops int) string {
	isNumber := kind == 'W' || kind == 'N'
	switch {
	case isNumber && loops > 0 && g.random.IntN(2) == 0:
		return "#"
	case isNumber && g.random.IntN(40) == 0:
		return fmt.Sprint(int64(1)<<(52+g.random.IntN(11)) + 1) // Floats lose such numbers, and products overflow.
	}
	return g.pick(g.leaves[kind])
}
