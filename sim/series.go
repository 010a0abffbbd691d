package sim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"fivedice/internal/seat"
)

// Series is one of a game's own breakdowns, such as the mean points in each box.
type Series struct {
	SeriesInfo
	// Values has a figure for each label, or just the single figure.
	// A figure is nil where its case never arose.
	Values []*float64
}

// SeriesList is all of a game's series, in the game's order.
type SeriesList []Series

// SeriesInfo is the part of a [Series] that is the same for every strategy.
type SeriesInfo struct {
	// Name is the series' key in JSON.
	Name string `json:"name"`
	// Title describes the series to a reader.
	Title string `json:"title"`
	// By says what the Labels are. It is empty for a single figure.
	By string `json:"by,omitempty"`
	// Labels names the cases. It is empty for a single figure.
	Labels []string `json:"labels,omitempty"`
	// Percent is true if the values are shares of games, from 0 to 1, to be shown as percentages.
	Percent bool `json:"percent,omitempty"`
}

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
		list = append(list, Series{SeriesInfo: SeriesInfo(series), Values: values})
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

// UnmarshalJSON reads what MarshalJSON wrote: each series' name, and the labels and values of the
// cases that arose. A [Summary] that is read whole also gets the rest, from its SeriesInfo.
func (list *SeriesList) UnmarshalJSON(text []byte) error {
	members, err := membersOf(text)
	if err != nil {
		return err
	}
	*list = nil
	for _, member := range members {
		series := Series{SeriesInfo: SeriesInfo{Name: member.key}}
		if err := series.readValues(member.value); err != nil {
			return err
		}
		*list = append(*list, series)
	}
	return nil
}

func (s *Series) readValues(text []byte) error {
	if !bytes.HasPrefix(text, []byte("{")) {
		s.Values = make([]*float64, 1)
		return json.Unmarshal(text, &s.Values[0])
	}
	cases, err := membersOf(text)
	if err != nil {
		return err
	}
	s.Values = make([]*float64, len(cases))
	for i, member := range cases {
		s.Labels = append(s.Labels, member.key)
		if err := json.Unmarshal(member.value, &s.Values[i]); err != nil {
			return err
		}
	}
	return nil
}

// describe gives a series that was read from JSON its description, and a value for each label.
func (s *Series) describe(info *SeriesInfo) {
	values := s.Values
	if len(info.Labels) > 0 {
		values = make([]*float64, len(info.Labels))
		for i, label := range info.Labels {
			if found := slices.Index(s.Labels, label); found >= 0 {
				values[i] = s.Values[found]
			}
		}
	}
	*s = Series{SeriesInfo: *info, Values: values}
}

func (s *Series) valuesJSON() ([]byte, error) {
	if len(s.Labels) == 0 && len(s.Values) > 0 {
		return json.Marshal(s.Values[0])
	}
	var object orderedObject
	for i, label := range s.Labels {
		if i >= len(s.Values) || s.Values[i] == nil {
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

// member is a key of a JSON object, and its value.
type member struct {
	key   string
	value json.RawMessage
}

// membersOf returns the members of a JSON object, in their order. Null has none.
func membersOf(text []byte) ([]member, error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	opening, err := decoder.Token()
	if err != nil || opening == nil {
		return nil, err
	}
	if opening != json.Delim('{') {
		return nil, errors.New("series must be a JSON object")
	}
	var members []member
	for decoder.More() {
		key, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		next := member{key: fmt.Sprint(key)}
		if err := decoder.Decode(&next.value); err != nil {
			return nil, err
		}
		members = append(members, next)
	}
	return members, nil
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
