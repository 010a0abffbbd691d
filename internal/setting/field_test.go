package setting

import (
	"flag"
	"maps"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

type rules struct {
	size   int
	strict bool
	marks  [3]int
}

var fields = Fields[rules]{
	NumberField(Info{Key: "size", Low: 1, High: 5}, func(r *rules) *int { return &r.size }),
	FlagField(Info{Key: "strict"}, func(r *rules) *bool { return &r.strict }),
	NumberedField(Info{Key: "marks", High: 2, Index: Index{First: 4, Last: 6}}, func(r *rules) []int { return r.marks[:] }),
}

func drawRules(t *rapid.T) rules {
	return rules{
		size:   rapid.IntRange(0, 6).Draw(t, "size"),
		strict: rapid.Bool().Draw(t, "strict"),
		marks:  [3]int(rapid.SliceOfN(rapid.IntRange(0, 3), 3, 3).Draw(t, "marks")),
	}
}

func TestValuesReadBackAndDifferJustWhereTheFieldsDo(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		original := drawRules(t)
		var again rules
		if err := fields.Apply(&again, fields.Values(&original)); err != nil || again != original {
			t.Fatalf("%v reads back as %v (%v)", original, again, err)
		}
		other := drawRules(t)
		got := map[string]bool{"size": false, "strict": false, "marks": false}
		for key := range fields.Differences(&original, &other) {
			got[key] = true
		}
		want := map[string]bool{"size": original.size != other.size, "strict": original.strict != other.strict, "marks": original.marks != other.marks}
		if !maps.Equal(got, want) {
			t.Fatalf("%v and %v differ in %v", original, other, got)
		}
	})
}

func TestCheckRefusesJustWhatIsOutOfRange(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		r := drawRules(t)
		inRange := r.size >= 1 && r.size <= 5 && max(r.marks[0], r.marks[1], r.marks[2]) <= 2
		if err := fields.Check(&r); (err == nil) != inRange {
			t.Fatalf("%v: %v", r, err)
		}
	})
}

func TestApplyRefusesAnUnknownKeyOrIndex(t *testing.T) {
	t.Parallel()
	for key, value := range map[string]Value{"colour": {}, "marks": {ByNumber: map[int]int{7: 1}}} {
		if err := fields.Apply(new(rules), map[string]Value{key: value}); err == nil {
			t.Errorf("it takes %s: %+v", key, value)
		}
	}
}
