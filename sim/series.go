package sim

import (
	"bytes"
	"encoding/json"

	"fivedice/sim/internal/seat"
)

// Series is one of a game's own breakdowns, such as the mean points in each box.
type Series struct {
	Name, Title string
	// Percent is true for a share of games.
	Percent bool
	// By says what the Labels are. Both are empty for a single figure.
	By     string
	Labels []string
	// Values has a figure for each label: nil where the case never arose.
	Values []*float64
}

// SeriesList marshals to an object by name, in the game's order. A single figure
// is a number; any other series is an object by label, less the cases that never arose.
type SeriesList []Series

func listSeries(declared []seat.Series, cells [][]seat.Ratio) SeriesList {
	var list SeriesList
	for i, s := range declared {
		values := make([]*float64, len(cells[i]))
		for j, cell := range cells[i] {
			if cell[1] > 0 {
				values[j] = new(share(cell[0], cell[1]))
			}
		}
		list = append(list, Series{s.Name, s.Title, s.Percent, s.By, s.Labels, values})
	}
	return list
}

// MarshalJSON implements json.Marshaler.
func (list SeriesList) MarshalJSON() ([]byte, error) {
	var all orderedObject
	for _, s := range list {
		var cells orderedObject
		for i, label := range s.Labels {
			if s.Values[i] != nil {
				cells.add(label, number(s.Values[i]))
			}
		}
		if len(s.Labels) == 0 {
			all.add(s.Name, number(s.Values[0]))
		} else {
			all.add(s.Name, cells.text())
		}
	}
	return all.text(), nil
}

// UnmarshalJSON lets a whole summary be read back, though without its series,
// whose titles and order the JSON does not hold.
func (list *SeriesList) UnmarshalJSON([]byte) error {
	*list = nil
	return nil
}

func number(x *float64) []byte {
	text, _ := json.Marshal(x) // A ratio of counts is finite.
	return text
}

type orderedObject [][]byte

func (o *orderedObject) add(key string, value []byte) {
	quoted, _ := json.Marshal(key) // Every string marshals.
	*o = append(*o, bytes.Join([][]byte{quoted, value}, []byte(":")))
}

func (o *orderedObject) text() []byte {
	return append(append([]byte("{"), bytes.Join(*o, []byte(","))...), '}')
}
