package answer

import (
	"fmt"

	"fivedice/cmd/internal/chart"
)

// Answer is what a result says. Any part may be empty, and all its text is plain text.
type Answer struct {
	// Title is the user's own heading. Heading names the game, the rules and what was done.
	Title, Heading string
	// Circumstances says what was asked, or what sets a run apart, such as a late start.
	Circumstances []string
	// Headlines answers the question in sentences. The first can stand alone.
	Headlines []string
	Warnings  []string
	// Tables backs the headlines. The earlier a table, the more it matters.
	Tables []*Table
	// TablesLead is true if the first table answers the question better than any chart.
	TablesLead bool
	// Exhibits come after those tables.
	Exhibits []Exhibit
	// Sketch stands in for the charts where there is only text.
	Sketch *Sketch
	// Closing is what is left to say after the tables.
	Closing []Remark
	// Sections holds the charts and the further tables. The first section answers the question.
	Sections []Section
	// Card, unless nil, gets a page of its own. Tables has it too.
	Card *Card
	// Config is the text of a config.yaml, and Command makes the results again from it.
	Config  string
	Command Command
}

// say adds a headline, and conclude a closing remark. Both format as fmt.Printf does.
func (a *Answer) say(format string, args ...any) {
	a.Headlines = append(a.Headlines, fmt.Sprintf(format, args...))
}

func (a *Answer) conclude(format string, args ...any) {
	a.Closing = append(a.Closing, Remark{Text: fmt.Sprintf(format, args...)})
}

// Section is the charts and tables on one topic.
type Section struct {
	// ID is what a contents list links to. No chart's file has such a name.
	ID, Title string
	Charts    []*chart.Chart
	Tables    []*Table
	Exhibits  []Exhibit
	// onlySaved holds charts that are saved but not shown, since they would repeat another.
	onlySaved []*chart.Chart
}

// Charts returns the charts that a reader is shown, starting with the one that answers the question.
func (a *Answer) Charts() []*chart.Chart {
	var charts []*chart.Chart
	for _, s := range a.Sections {
		charts = append(charts, s.Charts...)
	}
	return charts
}

// SavedCharts returns all the charts that get files.
func (a *Answer) SavedCharts() []*chart.Chart {
	charts := a.Charts()
	for _, s := range a.Sections {
		charts = append(charts, s.onlySaved...)
	}
	return charts
}

// Table is a table of text. One without rows is not shown.
type Table struct {
	Title string
	// Header names the columns. Every row must have a cell for each.
	Header []string
	// WordColumns is how many of the first columns hold words. Those are aligned left, and may be
	// wrapped. The others hold figures, which are aligned right and never cut.
	WordColumns int
	Rows        [][]string
	// RowNotes holds the remarks on single rows, by the row's index.
	RowNotes map[int][]string
	// Notes are paragraphs of small print. They go below the rows, and Examples below them.
	Notes    []string
	Examples []Remark
	// MaxRows, unless 0, is how many rows are worth a place on a screen.
	MaxRows int
	// MinRows is how many rows must stay when a screen is full. With 0 the whole table may go.
	MinRows int
}

// Add appends a row.
func (t *Table) Add(cells ...string) { t.Rows = append(t.Rows, cells) }

// note adds small print, unless the table already has it.
func (t *Table) note(text string) { t.Notes = appendIfNew(t.Notes, text) }

// Exhibit is lines that are shown just as they are, such as a drawn sheet, and perhaps a sentence below them.
type Exhibit struct {
	Title string
	Lines []string
	// IsConfig is true if the lines are YAML, for the reader to copy.
	IsConfig bool
	Text     string
}

// Remark is a sentence, and perhaps a command that shows what it tells of.
type Remark struct {
	Text    string
	Command Command
}

// SketchBins is the most bins that a Sketch has.
const SketchBins = 62

// Sketch is some rough histograms on one axis, the most important first.
type Sketch struct {
	// Start is the lowest score of the first bin, and Width the distance to the next.
	Start, Width int
	Histograms   []Histogram
	// Of is how many histograms there were to choose from.
	Of int
}

// Histogram has an amount for each bin of a Sketch.
type Histogram struct {
	Name    string
	Amounts []float64
}
