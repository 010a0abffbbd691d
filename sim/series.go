package sim

import (
	"encoding/json"
	"slices"

	"fivedice/sim/internal/seat"
)

// Series is one of a game's own breakdowns, such as the mean points in each box.
type Series struct {
	// Name is the series' key in JSON.
	Name string
	// Title describes the series to a reader.
	Title string
	// Percent is true if the values are shares of games, from 0 to 1, to be shown as percentages.
	Percent bool
	// By says what the Labels are. It is empty for a single figure.
	By string
	// Labels names the cases. It is empty for a single figure.
	Labels []string
	// Values has a figure for each label, or just the single figure.
	// A figure is nil where its case never arose.
	Values []*float64
}

// SeriesList is all of a game's series, in the game's order.
type SeriesList []Series

// summarizeSeries turns the cells of each declared series into figures.
func summarizeSeries(declared []seat.Series, cells [][]seat.Ratio) SeriesList {
	var list SeriesList
	for i, series := range declared {
		values := make([]*float64, len(cells[i]))
		for label, cell := range cells[i] {
			if cell.Count() > 0 {
				values[label] = new(ratio(cell.Sum(), cell.Count()))
			}
		}
		list = append(list, Series{
			Name:    series.Name,
			Title:   series.Title,
			Percent: series.Percent,
			By:      series.By,
			Labels:  series.Labels,
			Values:  values,
		})
	}
	return list
}

// MarshalJSON writes an object with a key for each series, in order. A single figure is
// a number, or null. Any other series is an object by label, less the cases that never arose.
func (list SeriesList) MarshalJSON() ([]byte, error) {
	var object orderedObject
	for _, series := range list {
		value, err := series.valuesJSON()
		if err != nil {
			return nil, err
		}
		object.add(series.Name, value)
	}
	return object.text(), nil
}

// UnmarshalJSON sets the list to nil. That lets a whole summary be read back, though
// without its series, whose titles the JSON does not hold.
func (list *SeriesList) UnmarshalJSON([]byte) error {
	*list = nil
	return nil
}

func (s *Series) valuesJSON() ([]byte, error) {
	if len(s.Labels) == 0 {
		return json.Marshal(s.Values[0])
	}
	var object orderedObject
	for i, label := range s.Labels {
		if s.Values[i] == nil {
			continue
		}
		value, err := json.Marshal(s.Values[i])
		if err != nil {
			return nil, err
		}
		object.add(label, value)
	}
	return object.text(), nil
}

// orderedObject builds a JSON object whose keys stay in the order given.
// Marshalling a map would sort them.
type orderedObject struct{ members []byte }

// add appends a key, and a value that is JSON already.
func (o *orderedObject) add(key string, value []byte) {
	if len(o.members) > 0 {
		o.members = append(o.members, ',')
	}
	quoted, _ := json.Marshal(key) // Every string marshals.
	o.members = append(o.members, quoted...)
	o.members = append(o.members, ':')
	o.members = append(o.members, value...)
}

func (o *orderedObject) text() []byte { return slices.Concat([]byte("{"), o.members, []byte("}")) }
