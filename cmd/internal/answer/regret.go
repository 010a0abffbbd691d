package answer

import (
	"fmt"
	"slices"

	"fivedice/cmd/internal/chart"
	"fivedice/internal/seat"
	"fivedice/sim"
)

// A strategy's regret is the points that its moves lose to the best player's.

// regretFindings says what the best few of the strategies that make mistakes lose, and where most of all.
func (r *Results) regretFindings() []string {
	const maxStrategies = 3
	var sentences []string
	for _, i := range r.ranking() {
		if regret := r.Strategies[i].Regret; regret != nil && len(regret.Parts) > 0 {
			part := regret.Parts[0]
			sentences = append(sentences, fmt.Sprintf("%s. The largest part, %.1f, comes from %q (%s).",
				r.regretInWords(i), part.Loss, part.Kind, part.Phase))
		}
	}
	if len(sentences) > maxStrategies {
		return []string{sentences[0], "The column Regret has what each of the others gives away."}
	}
	return sentences
}

// regretColumns returns a table's column of regrets, or none if the run has no judge.
func (r *Results) regretColumns(table *Table) []column {
	judged := r.Strategies[baseline].Regret
	if judged == nil {
		return nil
	}
	table.note("Regret is the points a game given away to " + r.judgeOf(judged) + ".")
	return []column{{header: "Regret", cell: func(i int) string { return formatFixed(r.Strategies[i].Regret.Loss, 1) }}}
}

func (r *Results) regretInWords(i int) string {
	regret := r.Strategies[i].Regret
	return fmt.Sprintf("%s gives away %.1f points a game to %s", r.nameOf(i), regret.Loss, r.judgeOf(regret))
}

// judgeOf names a regret's judge, and says so if it only gives estimates.
func (r *Results) judgeOf(regret *sim.Regret) string {
	if r.isEstimated(regret) {
		return regret.Against + " (an estimate)"
	}
	return regret.Against
}

// regretTables gives each judged strategy's loss by kind of decision and phase of the game. The first
// rows have an example each, unless an earlier table has it.
func (r *Results) regretTables() []*Table {
	const maxExamples = 3
	var tables []*Table
	isShown := map[seat.Example]bool{}
	for _, i := range r.ranking() {
		regret := r.Strategies[i].Regret
		if regret == nil {
			continue
		}
		table := &Table{
			Title:       r.regretInWords(i),
			Header:      []string{"Decision", "Phase", "Points a game", "Mistakes a game"},
			WordColumns: 2,
		}
		for row, part := range regret.Parts {
			table.Add(part.Kind, part.Phase, formatFixed(part.Loss, 2), formatFixed(part.Mistakes, 2))
			move := seat.Example{Position: part.Typical.Position, Played: part.Typical.Played, Best: part.Typical.Best}
			if row < maxExamples && !isShown[move] {
				isShown[move] = true
				table.Examples = append(table.Examples, r.mistakeRemark(regret, part.Typical))
			}
		}
		tables = append(tables, table)
	}
	return tables
}

func (r *Results) mistakeRemark(regret *sim.Regret, example sim.TypicalMistake) Remark {
	loss := formatFixed(example.Loss, 1)
	command := r.adviseCommand(example.Position)
	if r.isEstimated(regret) {
		loss = "an estimated " + loss
		// Without this flag advise looks further ahead, and so gives other values than the judge's.
		command = append(command, "--estimate")
	}
	text := fmt.Sprintf("Game %d: played %q instead of %q, losing %s.", example.Game,
		keysInWords(example.Played), keysInWords(example.Best), loss)
	return Remark{Text: text, Command: command}
}

// isEstimated reports whether a regret's judge gives estimates, and not exact values.
func (r *Results) isEstimated(regret *sim.Regret) bool {
	return regret.Against != catalogueOf(r.Game).Wording.ExactJudge
}

// regretChart has a row for each kind of decision and phase, or is nil if nobody's mistakes were found.
func (v *view) regretChart() *chart.Chart {
	baselineRegret := v.Strategies[baseline].Regret
	if baselineRegret == nil {
		return nil
	}
	rowName := func(part sim.RegretPart) string { return part.Kind + ", " + part.Phase }
	var rows []string
	for _, i := range v.drawn {
		for _, part := range v.Strategies[i].Regret.Parts {
			rows = appendIfNew(rows, rowName(part))
		}
	}
	if len(rows) == 0 {
		return nil
	}
	c := &chart.Chart{
		File:       "regret",
		Kind:       chart.Dots,
		Title:      "Points given away to " + v.judgeOf(baselineRegret),
		ValueLabel: "Points a game",
		RowLabel:   "Decision and phase",
		Zero:       true,
		Rows:       rows,
	}
	for _, i := range v.drawn {
		trace := v.newTrace(i)
		trace.Y = make(chart.Numbers, len(rows))
		for _, part := range v.Strategies[i].Regret.Parts {
			trace.Y[slices.Index(rows, rowName(part))] = part.Loss
		}
		c.Traces = append(c.Traces, trace)
	}
	return c
}
