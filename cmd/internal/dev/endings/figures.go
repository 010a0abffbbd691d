package endings

import (
	"fmt"
	"math"
	"strconv"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// FewestChoices is how many choices a share must rest on to be shown.
const FewestChoices = 200

// ChampionShare returns the share of the choices in which champion ends the game, or NaN if they are too few.
func (c Count) ChampionShare() float64 { return c.share(c.ChampionEnds) }

// ExpertShare is ChampionShare for expert.
func (c Count) ExpertShare() float64 { return c.share(c.ExpertEnds) }

func (c Count) share(ends int64) float64 {
	if c.Choices < FewestChoices {
		return math.NaN()
	}
	return float64(ends) / float64(c.Choices)
}

// band is the whole numbers from low to high.
type band struct {
	name      string
	low, high int
}

func (b band) has(number int) bool { return b.low <= number && number <= b.high }

// The bands of the opponent's marks left.
var (
	finished      = band{name: "has finished", low: 0, high: 0}
	playing       = band{name: "is playing", low: 1, high: math.MaxInt}
	nearlyDone    = band{name: "has 1 to 3 marks left", low: 1, high: 3}
	notNearlyDone = band{name: "has 4 or more left", low: 4, high: math.MaxInt}
)

// The bands of the lead. Scores are multiples of 10.
var (
	notAhead   = band{name: "behind or level", low: math.MinInt, high: 0}
	ahead      = band{name: "ahead", low: 1, high: math.MaxInt}
	justAhead  = band{name: "up to 200 ahead", low: 1, high: 200}
	wellAhead  = band{name: "over 200 ahead", low: 201, high: math.MaxInt}
	scoreBands = []band{
		{name: "under 300", low: math.MinInt, high: 299},
		{name: "300 to 590", low: 300, high: 599},
		{name: "600 or more", low: 600, high: math.MaxInt},
	}
)

// Figures is what is published of a study.
type Figures struct {
	Games int64 `json:"games"`
	// Scores names the bands of the score by which each row is divided.
	Scores []string `json:"scores"`
	Rows   []Row    `json:"rows"`
	// EndingAsChampion is what expert gains if it ends or goes on as champion would.
	EndingAsChampion Gain `json:"ending_as_champion"`
}

// Row is the choices with one kind of opponent and lead. The rows of a study hold each choice once.
type Row struct {
	Opponent string  `json:"opponent"`
	Lead     string  `json:"lead"`
	ByScore  []Count `json:"by_score"`
}

// Gain is a difference between two shares of the wins, and its 95% interval.
type Gain struct {
	Share float64       `json:"share"`
	CI95  *sim.Interval `json:"ci95"`
}

// Figures returns the numbers that the docs use.
func (s *Study) Figures() Figures {
	figures := Figures{Games: s.Games, EndingAsChampion: s.EndingAsChampion}
	for _, score := range scoreBands {
		figures.Scores = append(figures.Scores, score.name)
	}
	addRow := func(opponent, lead band) {
		row := Row{Opponent: opponent.name, Lead: lead.name}
		for _, score := range scoreBands {
			row.ByScore = append(row.ByScore, s.Where(func(at Situation) bool {
				return opponent.has(at.OpposingMarksLeft) && lead.has(at.Lead) && score.has(at.Score)
			}))
		}
		figures.Rows = append(figures.Rows, row)
	}
	addRow(finished, notAhead)
	addRow(finished, ahead)
	addRow(playing, notAhead)
	addRow(playing, justAhead)
	addRow(playing, wellAhead)
	return figures
}

// Charts returns the study's pictures. The source says what games they are from.
func (s *Study) Charts(source string) []*chart.Chart {
	charts := []*chart.Chart{s.chartByLead(), s.chartByMarks()}
	for _, c := range charts {
		c.Source = source
		c.Percent = true
	}
	return charts
}

func (s *Study) chartByLead() *chart.Chart {
	const (
		lowestLead, highestLead = -400, 700
		binWidth                = 50
		// Scores are multiples of 10, so the bin above 0 holds the leads from 10 to 50, and is drawn at 30.
		binMiddle = 30
	)
	trace := func(name string, colour int, opponent band, share func(Count) float64) chart.Trace {
		t := chart.Trace{Name: name, Style: chart.Points, Owner: chart.NoOwner, Colour: colour}
		for low := lowestLead; low < highestLead; low += binWidth {
			leads := band{low: low + 1, high: low + binWidth}
			count := s.Where(func(at Situation) bool { return leads.has(at.Lead) && opponent.has(at.OpposingMarksLeft) })
			t.X = append(t.X, float64(low+binMiddle))
			t.Y = append(t.Y, share(count))
		}
		return t
	}
	c := &chart.Chart{
		File:  "endings-by-lead",
		Kind:  chart.Lines,
		Title: "When champion ends a game that it could go on with",
		Caption: "The lead is the score that ending would leave, less the opponent's score so far. " +
			fmt.Sprintf("Points with under %d choices are left out.", FewestChoices),
		XLabel:     "Lead, in points",
		ValueLabel: "Ends the game",
		Zero:       true,
	}
	for colour, opponent := range []band{finished, nearlyDone, notNearlyDone} {
		c.Traces = append(c.Traces, trace("opponent "+opponent.name, colour, opponent, Count.ChampionShare))
	}
	anyOpponent := band{low: 0, high: math.MaxInt}
	expert := trace("expert, in all these positions", len(c.Traces), anyOpponent, Count.ExpertShare)
	expert.Style = chart.Reference
	c.Traces = append(c.Traces, expert)
	return c
}

func (s *Study) chartByMarks() *chart.Chart {
	// With one mark left, no throw offers a choice.
	const fewestOwnMarks, mostMarks = 2, 7
	c := &chart.Chart{
		File:  "endings-by-marks",
		Kind:  chart.Heat,
		Title: "How often champion ends the game when that leaves it ahead",
		Caption: "Marks left are the most fifth-die marks that a sheet can still take. " +
			fmt.Sprintf("Cells with under %d choices are left out.", FewestChoices),
		XLabel:     "The opponent's marks left; 0 if it has finished",
		RowLabel:   "Its own marks left",
		ValueLabel: "Ends the game",
	}
	marksName := func(marks int) string {
		if marks == mostMarks {
			return strconv.Itoa(marks) + "+"
		}
		return strconv.Itoa(marks)
	}
	for opposing := 0; opposing <= mostMarks; opposing++ {
		c.Columns = append(c.Columns, marksName(opposing))
	}
	for own := fewestOwnMarks; own <= mostMarks; own++ {
		row := chart.Trace{Name: marksName(own), Owner: chart.NoOwner}
		for opposing := range c.Columns {
			count := s.Where(func(at Situation) bool {
				return at.Lead > 0 && min(at.MarksLeft, mostMarks) == own && min(at.OpposingMarksLeft, mostMarks) == opposing
			})
			row.Y = append(row.Y, count.ChampionShare())
		}
		c.Rows = append(c.Rows, row.Name)
		c.Traces = append(c.Traces, row)
	}
	return c
}
