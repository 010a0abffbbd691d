package seat

import (
	"iter"
	"math"
	"math/bits"
	"slices"
	"sort"
	"strings"
)

// LossUnit is how many units of loss make a point. Losses are counted in whole units,
// so that their sum does not depend on the order of adding.
const LossUnit = 1 << 12

// maxLoss is the largest loss that is counted, in points. Processors differ in what they make of a float that
// fits no int64.
const maxLoss = 1 << 40

// Example is one mistake in words.
type Example struct {
	Position string `json:"position"` // the arguments of the advise command
	Played   string `json:"played"`   // the move that was made
	Best     string `json:"best"`     // the move that should have been made
}

// Moment is when in a run a decision was made: the game's number, and then the step.
type Moment [2]int64

// Game returns the game's number.
func (m Moment) Game() int64 { return m[0] }

func (m Moment) before(other Moment) bool { return slices.Compare(m[:], other[:]) < 0 }

// MistakeGroup sums the mistakes of one phase, kind and size, and keeps the earliest as an example.
type MistakeGroup struct {
	// Phase is the part of the game.
	Phase string `json:"phase"`
	// Kind is the kind of decision.
	Kind string `json:"kind"`
	// Size is the bit length of each loss in units, so each size is twice the last.
	Size int `json:"size"`
	// Count is the number of mistakes.
	Count int64 `json:"count"`
	// Loss is their total loss, in units.
	Loss Sum `json:"loss"`

	// ExampleAt is when the earliest mistake was made.
	ExampleAt Moment `json:"at"`
	// ExampleLoss is its loss, in units.
	ExampleLoss int64 `json:"example_loss"`
	// Example describes it.
	Example Example `json:"example"`
}

// takesAsExample reports whether a mistake made at this moment would be the group's earliest.
func (g *MistakeGroup) takesAsExample(at Moment) bool { return g.Count == 0 || at.before(g.ExampleAt) }

// Mistakes is a strategy's mistakes, in groups that are sorted by phase, kind and size.
type Mistakes []MistakeGroup

// group returns the group of a phase, kind and size, and adds an empty one if there is none.
// The pointer is valid until the next call.
func (m *Mistakes) group(phase, kind string, size int) *MistakeGroup {
	wanted := MistakeGroup{Phase: phase, Kind: kind, Size: size}
	index := sort.Search(len(*m), func(i int) bool { return (*m)[i].compare(&wanted) >= 0 })
	if index == len(*m) || (*m)[index].compare(&wanted) != 0 {
		*m = slices.Insert(*m, index, wanted)
	}
	return &(*m)[index]
}

// compare orders two groups. It tests strings for equality first, which is quick for the constants that players pass.
func (g *MistakeGroup) compare(other *MistakeGroup) int {
	switch {
	case g.Phase != other.Phase:
		return strings.Compare(g.Phase, other.Phase)
	case g.Kind != other.Kind:
		return strings.Compare(g.Kind, other.Kind)
	}
	return g.Size - other.Size
}

// add records a mistake that lost some points, unless that is no number, over maxLoss, or rounds to 0 or less.
// It calls describe only for the earliest of a group so far, since describing is slow.
func (m *Mistakes) add(phase, kind string, loss float64, at Moment, describe func() Example) {
	if math.IsNaN(loss) || math.Abs(loss) > maxLoss {
		return
	}
	units := int64(math.Round(loss * LossUnit))
	if units <= 0 {
		return
	}
	group := m.group(phase, kind, bits.Len64(uint64(units)))
	if group.takesAsExample(at) {
		group.ExampleAt = at
		group.ExampleLoss = units
		group.Example = Example{}
		if describe != nil {
			group.Example = describe()
		}
	}
	group.Count++
	group.Loss.Add(Sum{low: uint64(units)})
}

// Merge adds the mistakes of other games.
func (m *Mistakes) Merge(other Mistakes) {
	for _, from := range other {
		group := m.group(from.Phase, from.Kind, from.Size)
		if group.takesAsExample(from.ExampleAt) {
			group.ExampleAt = from.ExampleAt
			group.ExampleLoss = from.ExampleLoss
			group.Example = from.Example
		}
		group.Count += from.Count
		group.Loss.Add(from.Loss)
	}
}

// ByPhaseAndKind yields, for each phase and kind in order, its groups of all sizes.
func (m Mistakes) ByPhaseAndKind() iter.Seq[Mistakes] {
	return func(yield func(Mistakes) bool) {
		for start := 0; start < len(m); {
			end := start + 1
			for end < len(m) && m[end].Phase == m[start].Phase && m[end].Kind == m[start].Kind {
				end++
			}
			if !yield(m[start:end]) {
				return
			}
			start = end
		}
	}
}
