package answer

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/store"
	"fivedice/internal/sample"
	"fivedice/sim"
)

// SweepFile is where the result of a sweep of rules is saved.
const SweepFile = "sweep.json"

// RuleSweep is a sweep of rules, ready to be shown.
type RuleSweep struct {
	*store.Sweep
	// Runs holds the settings that have games, of which there must be one.
	Runs []SettingRun
	// Title, Config and RepeatCommand are as in Results.
	Title, Config string
	RepeatCommand Command
}

// SettingRun is one setting of a RuleSweep, with its results.
type SettingRun struct {
	Setting store.Setting
	*Results
}

// SweepDocument is the content of SweepFile.
type SweepDocument struct {
	Format    int               `json:"format"`
	Complete  bool              `json:"complete"`
	Variables []string          `json:"variables"`
	Settings  []settingDocument `json:"settings"`
}

type settingDocument struct {
	Values  map[string]store.Value `json:"values"`
	Folder  string                 `json:"folder"`
	Summary *sim.Summary           `json:"summary"`
}

// Document returns the sweep as scripts read it.
func (s *RuleSweep) Document() SweepDocument {
	document := SweepDocument{Format: 1, Complete: s.isComplete(), Variables: s.Variables}
	for _, run := range s.Runs {
		values := map[string]store.Value{}
		for i, name := range s.Variables {
			values[name] = store.Value(run.Setting.Values[i])
		}
		document.Settings = append(document.Settings, settingDocument{Values: values, Folder: run.Setting.Folder, Summary: run.Summary})
	}
	return document
}

func (s *RuleSweep) isComplete() bool {
	return len(s.Runs) == len(s.Settings) && !slices.ContainsFunc(s.Runs, func(run SettingRun) bool { return !run.Complete })
}

// AllWarnings returns the first few warnings of the settings. One that holds for all is given once.
func (s *RuleSweep) AllWarnings() []string {
	const maxWarnings = 4
	var all []string
	if missing := len(s.Settings) - len(s.Runs); missing > 0 {
		all = append(all, fmt.Sprintf("incomplete: no games were played at %d of the %d settings", missing, len(s.Settings)))
	}
	for _, run := range s.Runs {
		for _, warning := range run.AllWarnings() {
			if slices.ContainsFunc(s.Runs, func(other SettingRun) bool { return !slices.Contains(other.AllWarnings(), warning) }) {
				warning = "at " + s.Name(run.Setting) + ": " + warning
			}
			all = appendIfNew(all, warning)
		}
	}
	if len(all) > maxWarnings {
		return append(all[:maxWarnings], SweepFile+" has more warnings")
	}
	return all
}

// ruleSeries follows one strategy through the settings.
type ruleSeries struct {
	// over is what the strategy is compared with: the base of its effect, or else the baseline, which has none.
	name, over string
}

func (s *RuleSweep) series() []ruleSeries {
	first := s.Runs[0]
	var all []ruleSeries
	for i, name := range first.Names() {
		series := ruleSeries{name: name}
		if effect := slices.IndexFunc(first.Effects, func(e sim.Effect) bool { return e.Strategy == name }); effect >= 0 {
			series.over = first.Effects[effect].Over
		} else if i != baseline {
			series.over = first.Strategies[baseline].Name
		}
		lacksIt := func(run SettingRun) bool {
			names := run.Names()
			return !slices.Contains(names, name) || (series.over != "" && !slices.Contains(names, series.over))
		}
		if !slices.ContainsFunc(s.Runs, lacksIt) {
			all = append(all, series)
		}
	}
	return all
}

func (r ruleSeries) figure(run SettingRun, g goal) estimate {
	return run.standings(g).figure(slices.Index(run.Names(), r.name))
}

func (r ruleSeries) gain(run SettingRun, g goal) comparison {
	names := run.Names()
	return run.standings(g).compare(slices.Index(names, r.name), slices.Index(names, r.over))
}

// Full returns all that the sweep says.
func (s *RuleSweep) Full(options Options) *Answer {
	goals := appendIfNew([]goal{s.Runs[0].goal()}, byPoints)
	a := &Answer{
		Title: s.Title, Heading: s.heading(), Circumstances: s.Runs[0].startSentences(), Warnings: s.AllWarnings(),
		Config: s.Config, Command: s.RepeatCommand,
	}
	if !s.isComplete() {
		a.Circumstances = append(a.Circumstances, "Incomplete: these are not all of the experiment's games.")
	}
	s.sayRanges(a, goals[0])
	section := Section{ID: "about-rules", Title: "The rules"}
	for _, g := range goals {
		a.Tables = append(a.Tables, s.table(g))
		section.Charts = append(section.Charts, s.charts(g, options)...)
	}
	for _, c := range section.Charts {
		c.Heading = s.Title
		c.Source = strings.Join(slices.Concat([]string{a.Heading + "."}, a.Circumstances), " ")
		c.Reword(readableHabit)
	}
	a.Sections = []Section{section}
	return a
}

// heading names the game, the rules that all settings share, and what is varied.
func (s *RuleSweep) heading() string {
	first := s.Runs[0]
	shared := maps.Clone(first.HouseRules)
	var presets []string
	fewest, most := first.Games, first.Games
	for _, run := range s.Runs {
		maps.DeleteFunc(shared, func(key, value string) bool { return run.HouseRules[key] != value || slices.Contains(s.Labels, key) })
		presets = appendIfNew(presets, run.Rules)
		fewest = min(fewest, run.Games)
		most = max(most, run.Games)
	}
	games := Plural(most, "game")
	if fewest < most {
		games = Count(fewest) + " to " + games
	}
	return fmt.Sprintf("%s, by %s: %s each, seed %d",
		Heading(first.Game, joinWithAnd(presets), shared), joinWithAnd(s.Labels), games, first.Seed)
}

// sayRanges says between what the first few gains lie, and the baseline's own figure.
func (s *RuleSweep) sayRanges(a *Answer, g goal) {
	const maxGains = 2
	say := func(subject string, at func(SettingRun) (float64, string)) {
		byValue := func(a, b SettingRun) int {
			valueA, _ := at(a)
			valueB, _ := at(b)
			return cmp.Compare(valueA, valueB)
		}
		lowest, highest := slices.MinFunc(s.Runs, byValue), slices.MaxFunc(s.Runs, byValue)
		_, low := at(lowest)
		_, high := at(highest)
		switch {
		case len(s.Runs) == 1:
			a.say("%s is %s at %s.", subject, low, s.Name(lowest.Setting))
		case low == high || byValue(lowest, highest) == 0:
			a.say("%s is %s at every setting played.", subject, low)
		default:
			a.say("%s ranges from %s at %s to %s at %s.", subject, low, s.Name(lowest.Setting), high, s.Name(highest.Setting))
		}
	}
	all := s.series()
	// The user's own habits come first, the largest first.
	var gains []ruleSeries
	for _, effect := range s.Runs[0].askedEffects() {
		if i := slices.IndexFunc(all, func(r ruleSeries) bool { return r.name == s.Runs[0].Strategies[effect.strategy].Name }); i >= 0 {
			gains = append(gains, all[i])
		}
	}
	for _, series := range all {
		if series.over != "" {
			gains = appendIfNew(gains, series)
		}
	}
	for _, series := range firstOf(gains, maxGains) {
		say(fmt.Sprintf("In %s, %s less %s", g.unit(), inProse(series.name), inProse(series.over)), func(run SettingRun) (float64, string) {
			c := series.gain(run, g)
			text := exactly(c.estimate) + g.formatDifference(c.estimate)
			if c.verdict == withinNoise || c.verdict == tooFewDiffer {
				text += " (within noise)"
			}
			return c.value, text
		})
	}
	for _, series := range firstOf(all, 1) {
		say(fmt.Sprintf("For %s, the %s", inProse(series.name), s.Runs[0].measure(g)), func(run SettingRun) (float64, string) {
			return series.figure(run, g).value, g.formatInProse(series.figure(run, g))
		})
	}
}

// table has a row for each strategy at each setting.
func (s *RuleSweep) table(g goal) *Table {
	table := &Table{
		Title:       capitalized(g.name()) + " by " + joinWithAnd(s.Labels),
		Header:      slices.Concat([]string{"Strategy"}, s.Labels, []string{g.header()}),
		WordColumns: 1 + len(s.Labels),
		Notes:       []string{"± is a 95% interval, and a figure without one is exact."},
	}
	all := s.series()
	if len(all) > 1 {
		table.Header = append(table.Header, "Gain")
		table.note("The gain is over " + inProse(all[0].name) + " at the same setting, unless its row names another.")
	}
	if slices.ContainsFunc(s.Runs, func(run SettingRun) bool { return run.Games < sample.FewestForInterval }) {
		table.Notes = table.Notes[1:]
	}
	for _, series := range all {
		name := readableHabit(series.name)
		if series.over != "" && series.over != all[0].name {
			name += ", over " + readableHabit(series.over)
		}
		for _, run := range s.Runs {
			cells := slices.Concat([]string{name}, run.Setting.Values, []string{g.format(series.figure(run, g))})
			if series.over != "" {
				cells = append(cells, table.difference(g, series.gain(run, g)))
			} else {
				cells = append(cells, noValue)
			}
			table.Add(cells[:len(table.Header)]...)
		}
	}
	return table
}

// charts returns the chart of the gains, if there are any, and that of the figures.
func (s *RuleSweep) charts(g goal, options Options) []*chart.Chart {
	suffix := map[goalKind]string{winsGoal: "-wins", targetGoal: "-target"}[g.kind]
	by := " by " + joinWithAnd(s.Labels)
	figures := &chart.Chart{File: "rules-means" + suffix, Title: capitalized(g.name()) + by, ValueLabel: capitalized(g.name())}
	gains := &chart.Chart{File: "rules-effects" + suffix, Title: "Gain in " + g.name() + by, ValueLabel: "Difference in " + g.name(), Zero: true}
	drawn := slices.DeleteFunc(s.series(), func(r ruleSeries) bool { return !options.draws(r.name) })
	for place, series := range drawn {
		trace := chart.Trace{Name: series.name, Style: chart.Points, Owner: place, Colour: place}
		s.plot(figures, trace, func(run SettingRun) estimate { return series.figure(run, g) })
		if series.over != "" {
			trace.Name += " over " + series.over
			s.plot(gains, trace, func(run SettingRun) estimate { return series.gain(run, g).estimate })
		}
	}
	charts := slices.DeleteFunc([]*chart.Chart{gains, figures}, func(c *chart.Chart) bool { return len(c.Traces) == 0 })
	for _, c := range charts {
		c.Percent = g != byPoints
		c.Caption = cmp.Or(c.Caption, "Computed exactly.")
		if len(drawn) > chart.Colours {
			c.Selection = fmt.Sprintf("The first %d of the %d strategies are drawn.", chart.Colours, len(drawn))
		}
	}
	return charts
}

// plot adds a trace to a chart: a curve if one number is varied, and else a dot in a row for each setting.
func (s *RuleSweep) plot(c *chart.Chart, trace chart.Trace, at func(SettingRun) estimate) {
	number := func(run SettingRun) float64 {
		x, err := strconv.ParseFloat(run.Setting.Values[0], 64)
		if err != nil || math.IsInf(x, 0) {
			return math.NaN()
		}
		return x
	}
	runs := slices.Clone(s.Runs)
	c.Kind = chart.Dots
	c.Rows = nil
	if len(s.Variables) == 1 && len(runs) > 1 && !slices.ContainsFunc(runs, func(run SettingRun) bool { return math.IsNaN(number(run)) }) {
		c.Kind = chart.Lines
		c.XLabel = s.Labels[0]
		c.MinXStep = 1
		slices.SortFunc(runs, func(a, b SettingRun) int { return cmp.Compare(number(a), number(b)) })
	}
	for _, run := range runs {
		if c.Kind == chart.Lines {
			trace.X = append(trace.X, number(run))
		} else {
			c.Rows = append(c.Rows, s.Name(run.Setting))
		}
		appendEstimate(&trace, at(run))
		if !at(run).exact {
			c.Caption = "Every setting plays the same dice. " + intervalsCaption
		}
	}
	c.Traces = append(c.Traces, trace)
}
