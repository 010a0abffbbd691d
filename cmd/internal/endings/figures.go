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

// Band is the whole numbers from Low to just below High.
type Band struct {
	Name string `json:"name"`
	Low  int    `json:"-"`
	High int    `json:"-"`
}

func (b Band) has(number int) bool { return b.Low <= number && number < b.High }

var (
	leadBands = []Band{
		{Name: "Behind", Low: math.MinInt, High: 0},
		{Name: "0 to 90 ahead", Low: 0, High: 100},
		{Name: "100 to 290 ahead", Low: 100, High: 300},
		{Name: "300 or more ahead", Low: 300, High: math.MaxInt},
	}
	scoreBands = []Band{
		{Name: "under 200", Low: math.MinInt, High: 200},
		{Name: "200 to 390", Low: 200, High: 400},
		{Name: "400 to 590", Low: 400, High: 600},
		{Name: "600 or more", Low: 600, High: math.MaxInt},
	}
	opponentBands = []Band{
		{Name: "has finished", Low: 0, High: 1},
		{Name: "has 1 to 3 marks left", Low: 1, High: 4},
		{Name: "has 4 or more left", Low: 4, High: math.MaxInt},
	}
)

// Figures is what is published of a study.
type Figures struct {
	Games int64 `json:"games"`
	All   Count `json:"all"`
	// ByLeadAndScore has a row for each of Leads, and a column for each of Scores.
	Leads          []Band    `json:"leads"`
	Scores         []Band    `json:"scores"`
	ByLeadAndScore [][]Count `json:"by_lead_and_score"`
	// Wins is by the name of the player.
	Wins map[string]Wins `json:"wins"`
}

// Wins is a player's share of the wins, and its 95% interval.
type Wins struct {
	Share float64       `json:"share"`
	CI95  *sim.Interval `json:"ci95"`
}

// Figures returns the numbers that the docs use.
func (s *Study) Figures() Figures {
	figures := Figures{
		Games:  s.Summary.Games,
		All:    s.Where(func(Situation) bool { return true }),
		Leads:  leadBands,
		Scores: scoreBands,
		Wins:   map[string]Wins{},
	}
	for _, lead := range leadBands {
		var row []Count
		for _, score := range scoreBands {
			row = append(row, s.Where(func(at Situation) bool { return lead.has(at.Lead) && score.has(at.Score) }))
		}
		figures.ByLeadAndScore = append(figures.ByLeadAndScore, row)
	}
	for _, player := range s.Summary.Strategies {
		figures.Wins[player.Name] = Wins{Share: player.WinShare, CI95: player.WinShareCI95}
	}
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
		leadsInAPoint           = 50
		// Scores are multiples of 10, so the leads from 0 to 40 make the point at 20.
		middle = 20
	)
	trace := func(name string, colour int, opponent Band, share func(Count) float64) chart.Trace {
		t := chart.Trace{Name: name, Style: chart.Points, Owner: chart.NoOwner, Colour: colour}
		for low := lowestLead; low < highestLead; low += leadsInAPoint {
			leads := Band{Low: low, High: low + leadsInAPoint}
			count := s.Where(func(at Situation) bool { return leads.has(at.Lead) && opponent.has(at.OpposingMarksLeft) })
			t.X = append(t.X, float64(low+middle))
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
	for colour, opponent := range opponentBands {
		c.Traces = append(c.Traces, trace("opponent "+opponent.Name, colour, opponent, Count.ChampionShare))
	}
	expert := trace("expert in the same positions", 0, Band{High: math.MaxInt}, Count.ExpertShare)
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
		XLabel:     "The opponent's marks left",
		RowLabel:   "Its own marks left",
		ValueLabel: "Ends the game",
	}
	marksName := func(marks int) string {
		switch marks {
		case 0:
			return "finished"
		case mostMarks:
			return strconv.Itoa(marks) + " or more"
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
