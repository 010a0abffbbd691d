package report

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/sim"
)

// Table is rows of text, for the terminal and the page alike. The first Texts
// columns are words; the rest are figures.
type Table struct {
	Title  string
	Header []string
	Texts  int
	Rows   []Row
	Notes  []string
}

// Row is a row of a Table, and the strategy whose hiding hides it.
type Row struct {
	Cells []string
	Owner int
}

// Add appends a row that belongs to no strategy.
func (t *Table) Add(cells ...string) { t.addFor(chart.NoOwner, cells...) }

func (t *Table) addFor(owner int, cells ...string) { t.Rows = append(t.Rows, Row{cells, owner}) }

func optional(x *float64, decimals int) string {
	if x == nil {
		return "-"
	}
	return fixed(*x, decimals)
}

func (r *Results) rankingTable() *Table {
	t := &Table{Header: []string{"Strategy", "Mean", "SD", "Median"}, Texts: 1}
	if len(r.Strategies) > 1 {
		t.Header = append(t.Header, "vs baseline")
	}
	if r.Seats > 1 {
		t.Header = append(t.Header, "Wins")
	}
	for rank, i := range r.ranking() {
		s := &r.Strategies[i]
		place := fmt.Sprintf("%*d. ", len(strconv.Itoa(len(r.Strategies))), rank+1)
		cells := []string{place + s.Name, estimate(s.Mean, s.CI95), optional(s.SD, 1), strconv.Itoa(s.Quantiles["0.5"])}
		if i > 0 {
			cells = append(cells, difference(r.againstBaseline(i)))
		} else if len(r.Strategies) > 1 {
			cells = append(cells, "baseline")
		}
		if r.atTables() {
			cells = append(cells, chance(s.WinShare, s.WinShareCI95))
		} else if r.Seats > 1 {
			cells = append(cells, percent(s.WinShare))
		}
		t.addFor(i, cells...)
	}
	key := "± is a 95% interval"
	if len(r.Strategies) > 1 {
		key += "; differences are on the same dice, and ~ is within noise"
	}
	if r.Seats > 1 {
		key += ". Wins are shares " + r.tables()
	}
	t.Notes = append([]string{key + "."}, r.notes()...)
	return t
}

// pairTable sets each strategy against the baseline, and adds the other pairs that seldom differ.
func (r *Results) pairTable() *Table {
	const seldom, mostOthers = 0.25, 6
	t := &Table{Title: "Head to head", Header: []string{"Strategy", "Against", "Win", "Tie", "Loss", "Differ", "In those"}, Texts: 2}
	names, others := r.Names(), 0
	for i, p := range r.Pairs {
		if i >= len(names)-1 {
			if p.Changed > seldom || others == mostOthers || r.Strategies[slices.Index(names, p.B)].Sweep != nil {
				continue
			}
			others++
		}
		p = flipped(p)
		within := "too few"
		if p.CI95WhenChanged != nil {
			within = signed(estimate(*p.DiffWhenChanged, p.CI95WhenChanged))
		} else if p.Changed == 0 {
			within = "-"
		}
		t.addFor(slices.Index(names, p.A), p.A, p.B, percent(p.Win), percent(p.Tie), percent(p.Loss), percent(p.Changed), within)
	}
	t.Notes = []string{`"Differ" is the games whose scores differ on the same dice, and "In those" the mean difference there.`}
	return t
}

func (r *Results) hasAllPairs() bool {
	return len(r.Pairs) > 0 && len(r.Pairs) == len(r.Strategies)*(len(r.Strategies)-1)/2
}

// duels returns each strategy's record against each other, or nil where they were not compared.
func (r *Results) duels() [][]*sim.PairSummary {
	number := map[string]int{}
	duels := make([][]*sim.PairSummary, len(r.Strategies))
	for i, s := range r.Strategies {
		number[s.Name], duels[i] = i, make([]*sim.PairSummary, len(r.Strategies))
	}
	for _, p := range r.Pairs {
		duels[number[p.A]][number[p.B]], duels[number[p.B]][number[p.A]] = &p, new(flipped(p))
	}
	return duels
}

func (r *Results) crossTable(most int) *Table {
	t := &Table{Title: "Cross-table", Header: []string{"Win/tie/loss, %"}, Texts: 1}
	if !r.hasAllPairs() {
		return t
	}
	order, duels := r.ranking(), r.duels()
	order = order[:min(len(order), most)]
	for rank, i := range order {
		t.Header = append(t.Header, "vs "+strconv.Itoa(rank+1))
		cells := []string{fmt.Sprintf("%d. %s", rank+1, r.Strategies[i].Name)}
		for _, j := range order {
			if p := duels[i][j]; p != nil {
				cells = append(cells, fmt.Sprintf("%.0f/%.0f/%.0f", 100*p.Win, 100*p.Tie, 100*p.Loss))
			} else {
				cells = append(cells, "-")
			}
		}
		t.addFor(i, cells...)
	}
	return t
}

func (r *Results) spreadTable() *Table {
	t := &Table{Title: "Spread", Header: []string{"Strategy", "Worst (game)", "5%", "25%", "75%", "95%", "Best (game)"}, Texts: 1}
	landmark := func(l sim.Landmark) string {
		if l.Table > 0 {
			return fmt.Sprintf("%d (%d, table %d)", l.Score, l.Game, l.Table)
		}
		return fmt.Sprintf("%d (%d)", l.Score, l.Game)
	}
	for _, i := range r.ranking() {
		s := &r.Strategies[i]
		q := func(key string) string { return strconv.Itoa(s.Quantiles[key]) }
		t.addFor(i, s.Name, landmark(s.WorstGame), q("0.05"), q("0.25"), q("0.75"), q("0.95"), landmark(s.BestGame))
	}
	return t
}

func (r *Results) exactTable() *Table {
	t := &Table{Title: "Computed exactly", Header: []string{"Strategy", "Exact mean", "Simulated", "Chi-square (df)", "p"}, Texts: 1}
	for _, i := range r.ranking() {
		if s := &r.Strategies[i]; s.ExactMean != nil && s.ExactErrorBound == 0 {
			fit, p := "-", "-"
			if s.Fit != nil {
				fit, p = fmt.Sprintf("%.1f (%d)", s.Fit.ChiSquare, s.Fit.Freedom), fmt.Sprintf("%.2g", s.Fit.P)
			}
			t.addFor(i, s.Name, fixed(*s.ExactMean, 6), estimate(s.Mean, s.CI95), fit, p)
		}
	}
	return t
}

func (r *Results) habitTable() *Table {
	t := &Table{Title: "Habits", Header: []string{"Strategy", "Habit", "Games changed"}, Texts: 2}
	for _, i := range r.ranking() {
		s := &r.Strategies[i]
		for h, name := range s.HabitNames {
			owner := ""
			if h == 0 {
				owner = s.Name
			}
			t.addFor(i, owner, name, percent(s.Habits[h]))
		}
	}
	return t
}

func seriesCell(s *sim.Series, i int) string {
	if s.Percent && s.Values[i] != nil {
		return percent(*s.Values[i])
	}
	return optional(s.Values[i], 2)
}

// figuresTable holds the game's breakdowns that are a single figure.
func (r *Results) figuresTable() *Table {
	t := &Table{Title: "Per game", Header: []string{"Strategy"}, Texts: 1}
	for rank, i := range r.ranking() {
		cells := []string{r.Strategies[i].Name}
		for _, s := range r.Strategies[i].Series {
			if len(s.Labels) > 0 || s.Values[0] == nil {
				continue
			}
			if cells = append(cells, seriesCell(&s, 0)); rank == 0 {
				t.Header = append(t.Header, s.Title)
			}
		}
		t.addFor(i, cells...)
	}
	return t
}

// breakdownTables holds the others, for the best few strategies.
func (r *Results) breakdownTables() (tables []*Table) {
	const most = 6
	order := r.ranking()
	for index, series := range r.Strategies[0].Series {
		t := &Table{Title: series.Title, Header: []string{"Rank"}, Texts: 1}
		for rank := range order[:min(len(order), most)] {
			t.Header = append(t.Header, strconv.Itoa(rank+1))
		}
		for cell, label := range series.Labels {
			cells := []string{label}
			for _, i := range order[:len(t.Header)-1] {
				cells = append(cells, seriesCell(&r.Strategies[i].Series[index], cell))
			}
			t.Add(cells...)
		}
		tables = append(tables, t)
	}
	return tables
}

// advise returns the command that looks at a position of this run.
func (r *Results) advise(position string) string {
	flags := []string{"fivedice advise", r.Game, "--rules", r.Rules}
	for _, key := range slices.Sorted(maps.Keys(r.HouseRules)) {
		flags = append(flags, "--set", key+"="+r.HouseRules[key])
	}
	return strings.Join(append(flags, position), " ")
}

// regret is one strategy's losses, and its costliest typical mistakes.
type regret struct {
	Table    *Table
	Owner    int
	Mistakes []mistake
}

type mistake struct{ Words, Command string }

func (r *Results) regrets() (all []regret) {
	const mostMistakes = 3
	for _, i := range r.ranking() {
		s := &r.Strategies[i]
		if s.Regret == nil || len(s.Regret.Parts) == 0 {
			continue
		}
		title := fmt.Sprintf("%s gives away %.1f points a game to %s", s.Name, s.Regret.Loss, s.Regret.Against)
		if s.Regret.Against != "optimal" {
			title += " (an estimate)"
		}
		one := regret{Table: &Table{Title: title, Header: []string{"Decision", "Phase", "Points a game", "Mistakes a game"}, Texts: 2}, Owner: i}
		for _, part := range s.Regret.Parts {
			one.Table.Add(part.Kind, part.Phase, fixed(part.Loss, 2), fixed(part.Mistakes, 2))
			if m := part.Typical; len(one.Mistakes) < mostMistakes {
				words := fmt.Sprintf("Game %d: played %q instead of %q, losing %.1f.", m.Game, m.Played, m.Best, m.Loss)
				one.Mistakes = append(one.Mistakes, mistake{words, r.advise(m.Position)})
			}
		}
		all = append(all, one)
	}
	return all
}
