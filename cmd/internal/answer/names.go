package answer

import (
	"regexp"
	"strings"
	"unicode"
)

// variableInName matches a sweep's variable, as "$t" or "${t}".
var variableInName = regexp.MustCompile(`\$\{?([A-Za-z_]\w*)\}?`)

// readableName writes a sweep's name for a reader: "stop at $t" becomes "stop at [t]". A strategy's own
// name has its values filled in already, and is shown as it is.
func readableName(sweepName string) string {
	return variableInName.ReplaceAllString(readableHabit(sweepName), "[$1]")
}

// noLowestScore is how a habit's label ends if the config gave stop_when_ahead no at_least. Tallies and
// summary.json hold labels in that form, and hold nothing else to make one from.
const noLowestScore = ", at_least: -1000000}"

// readableHabit writes a habit's label, or a text that holds one, without what the user did not write.
// A strategy that has no name of its own is named after its habits, so names go through this too.
func readableHabit(label string) string {
	return strings.ReplaceAll(label, noLowestScore, "}")
}

// inProse writes a name for a sentence. One of several words gets quotes, to show where it ends.
func inProse(name string) string {
	name = readableHabit(name)
	if strings.ContainsFunc(name, unicode.IsSpace) {
		return `"` + name + `"`
	}
	return name
}

// capitalized starts some of the report's own words with a capital.
func capitalized(words string) string {
	return strings.ToUpper(words[:1]) + words[1:]
}

// plainPlayerName spares the reader of a tuning a name such as "stop at never".
const plainPlayerName = "the plain player"

// label writes strategy i's name for a table.
func (r *Results) label(i int) string {
	if r.isPlainCandidate(i) {
		return plainPlayerName
	}
	return readableHabit(r.Strategies[i].Name)
}

// nameOf writes strategy i's name for a sentence.
func (r *Results) nameOf(i int) string {
	if r.isPlainCandidate(i) {
		return plainPlayerName
	}
	return inProse(r.Strategies[i].Name)
}

// listInProse names some strategies, as in "a, b and c". Of many it names the first, and counts the rest.
func listInProse(strategies []int, name func(int) string) string {
	const maxNamed = 3
	var items []string
	for _, i := range firstOf(strategies, maxNamed) {
		items = append(items, name(i))
	}
	if len(strategies) > maxNamed {
		items[maxNamed-1] = Plural(len(strategies)-maxNamed+1, "other")
	}
	return joinWithAnd(items)
}

// joinWithAnd joins one or more items, as in "a, b and c".
func joinWithAnd(items []string) string {
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}
