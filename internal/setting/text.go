package setting

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// PositionText writes a position on one line, in a form that a config's start takes.
func PositionText(position map[string]Value, keys []Info) string {
	var fields []string
	for _, info := range keys {
		value, isGiven := position[info.Key]
		switch {
		case !isGiven:
		case info.Kind == Words:
			fields = append(fields, info.Key+": ["+info.text(value)+"]")
		case info.Kind == Numbered:
			fields = append(fields, info.Key+": "+numberedText(value.ByNumber, info.Index))
		default:
			fields = append(fields, info.Key+": "+info.text(value))
		}
	}
	return "{" + strings.Join(fields, ", ") + "}"
}

// numberedText writes a value for each row or face: as a list if it may be one, and else as in {1: 7, 6: 5}.
func numberedText(byNumber map[int]int, index Index) string {
	if index.AsList {
		var values []string
		for number := index.First; number <= index.Last; number++ {
			values = append(values, strconv.Itoa(byNumber[number]))
		}
		return "[" + strings.Join(values, ",") + "]"
	}
	var pairs []string
	for _, number := range slices.Sorted(maps.Keys(byNumber)) {
		if byNumber[number] != 0 {
			pairs = append(pairs, fmt.Sprintf("%d: %d", number, byNumber[number]))
		}
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}
