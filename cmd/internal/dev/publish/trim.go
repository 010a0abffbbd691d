package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

type object map[string]json.RawMessage

// trimSummary cuts a summary.json down to a JSON list with one line for each strategy. A line holds the
// strategy's name, its number of games, and the figures at some paths, with the paths as keys.
//
// A path leads down from the strategy, as in "series/row_marks/2". In a list of [x, y] rows a step
// takes the y of that x, as in "histogram/600". "pair" is the summary's comparison of the baseline
// with the strategy, and "effect" is what its habits are worth. A strategy may lack a figure, but a path
// that no strategy has is an error.
func trimSummary(document []byte, paths []string) ([]byte, error) {
	var summary struct {
		Strategies []object
		Pairs      []json.RawMessage
		Effects    []json.RawMessage
	}
	if err := json.Unmarshal(document, &summary); err != nil {
		return nil, err
	}
	paths = slices.Concat([]string{"name", "games"}, paths)

	var lines []string
	used := map[string]bool{}
	for i, strategy := range summary.Strategies {
		// The first pairs set the baseline against each other strategy, in order.
		if i > 0 && i <= len(summary.Pairs) {
			strategy["pair"] = summary.Pairs[i-1]
		}
		for _, effect := range summary.Effects {
			if bytes.Equal(child(effect, "strategy"), strategy["name"]) {
				strategy["effect"] = effect
			}
		}
		var members []string
		for _, path := range paths {
			figure := strategy.find(path)
			if figure == nil {
				continue
			}
			var compact bytes.Buffer
			if err := json.Compact(&compact, figure); err != nil {
				return nil, err
			}
			members = append(members, fmt.Sprintf("%q: %s", path, &compact))
			used[path] = true
		}
		lines = append(lines, "  {"+strings.Join(members, ", ")+"}")
	}
	for _, path := range paths {
		if !used[path] {
			return nil, fmt.Errorf("no strategy in the summary has %q", path)
		}
	}
	return []byte("[\n" + strings.Join(lines, ",\n") + "\n]\n"), nil
}

// find returns the value at a path, or nil if there is none.
func (o object) find(path string) json.RawMessage {
	steps := strings.Split(path, "/")
	value := o[steps[0]]
	for _, step := range steps[1:] {
		value = child(value, step)
	}
	return value
}

// child returns a member of an object, or the y of an x in a list of [x, y] rows, or else nil.
func child(parent json.RawMessage, key string) json.RawMessage {
	var members object
	if json.Unmarshal(parent, &members) == nil {
		return members[key]
	}
	var rows [][2]json.RawMessage
	if json.Unmarshal(parent, &rows) != nil {
		return nil
	}
	for _, row := range rows {
		if string(row[0]) == key {
			return row[1]
		}
	}
	return nil
}

// trimTuning cuts a tune.json down to the best setting and its validation.
func trimTuning(document []byte) ([]byte, error) {
	var kept struct {
		Best       json.RawMessage `json:"best"`
		Validation json.RawMessage `json:"validation"`
	}
	if err := json.Unmarshal(document, &kept); err != nil {
		return nil, err
	}
	trimmed, err := json.MarshalIndent(kept, "", "  ")
	return append(trimmed, '\n'), err
}
