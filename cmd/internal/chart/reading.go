package chart

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// Strip is where a row of readings lies in a drawing.
type Strip struct {
	Top    float64 `json:"top"`
	Bottom float64 `json:"bottom"`
	// Xs holds the middle of each place, and Width is how wide each is.
	Xs    []float64 `json:"xs"`
	Width float64   `json:"width"`
}

// Readings is the values along a Strip, in words.
type Readings struct {
	// Names and Colours are those of the traces.
	Names   []string `json:"names"`
	Colours []string `json:"colours"`
	Places  []Place  `json:"places"`
}

// Place is what a reader learns by pointing at one place.
type Place struct {
	Title string `json:"title"`
	// Values has a text for each trace, which is empty if the trace has no value here.
	Values []string `json:"values"`
	// Roundness is higher for 500 than for 450 or 455. A pointer is drawn to the roundest place near it.
	Roundness int `json:"roundness,omitempty"`
}

func newReadings(traces []Trace) Readings {
	var r Readings
	for _, trace := range traces {
		r.Names = append(r.Names, trace.Name)
		r.Colours = append(r.Colours, trace.pen().ink.light)
	}
	return r
}

func (d *Drawing) addReadings(r Readings, strip Strip) {
	if len(r.Places) == 0 {
		return
	}
	strip.Xs = slices.Clone(strip.Xs)
	for i, x := range strip.Xs {
		strip.Xs[i] = toTenths(x)
	}
	d.Readings = append(d.Readings, r)
	d.Strips = append(d.Strips, strip)
}

// readAlong adds a reading for each X that a trace has, in a plot that runs from top to the drawing's foot.
func (d *Drawing) readAlong(traces []Trace, x scale, top float64) {
	c := d.chart
	var all []float64
	for _, trace := range traces {
		all = append(all, trace.X...)
	}
	slices.Sort(all)
	readings := newReadings(traces)
	strip := Strip{Top: top, Bottom: d.Height}
	for _, at := range slices.Compact(all) {
		place := Place{Title: c.XLabel + " " + NumberCell(at-c.BinSpan/2)}
		if c.BinSpan > 0 {
			place.Title += " to " + NumberCell(at+c.BinSpan/2)
		}
		if c.Width == 0 {
			place.Roundness = roundness(at)
		}
		for _, trace := range traces {
			text := ""
			if i, isThere := slices.BinarySearch(trace.X, at); isThere {
				text = c.describe(&trace, i)
			}
			place.Values = append(place.Values, text)
		}
		readings.Places = append(readings.Places, place)
		strip.Xs = append(strip.Xs, x.place(at))
	}
	d.addReadings(readings, strip)
}

func roundness(x float64) int {
	count := 0
	for _, step := range []float64{5, 10, 50, 100} {
		if math.Mod(x, step) == 0 {
			count++
		}
	}
	return count
}

// read returns the i-th value of each trace.
func (c *Chart) read(traces []Trace, i int, title string) Place {
	place := Place{Title: title}
	for _, trace := range traces {
		place.Values = append(place.Values, c.describe(&trace, i))
	}
	return place
}

func (t *Trace) hasInterval(i int) bool { return t.Low != nil && !math.IsNaN(t.Low[i]) }

// describe writes a trace's i-th value with its margin, or with its interval if that is lopsided.
func (c *Chart) describe(t *Trace, i int) string {
	const maxLopsidedness = 0.1
	value := t.Y[i]
	if math.IsNaN(value) {
		return ""
	}
	if !t.hasInterval(i) || t.Low[i] == t.High[i] {
		return c.significant(value)
	}
	below, above := value-t.Low[i], t.High[i]-value
	reach := max(below, above)
	write := func(x float64) string { return formatValue(x, reach/10, c.Percent) }
	if math.Abs(above-below) > maxLopsidedness*reach {
		return fmt.Sprintf("%s (%s to %s)", write(value), write(t.Low[i]), write(t.High[i]))
	}
	return write(value) + " ± " + strings.TrimSuffix(write(reach), "%")
}

// significant writes a value with four digits, and all those before its point.
func (c *Chart) significant(value float64) string {
	switch {
	case c.Percent:
		return fmt.Sprintf("%.4g%%", 100*value)
	case math.Abs(value) >= 1000:
		return strconv.FormatFloat(value, 'f', 0, 64)
	default:
		return fmt.Sprintf("%.4g", value)
	}
}
