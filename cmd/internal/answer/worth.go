package answer

import "fivedice/cmd/internal/chart"

// Worth is the answer to a run of two strategies, of which the second is the first with more habits.
type Worth struct {
	// Difference is in points, with its margin. Changed is the share of games whose score the habits changed.
	Difference string `json:"difference"`
	Changed    string `json:"changed"`
	// Without and With are the two means.
	Without string `json:"without"`
	With    string `json:"with"`
	// Verdict holds only for a number of games that was chosen beforehand.
	Verdict   string       `json:"verdict,omitempty"`
	Warnings  []string     `json:"warnings,omitempty"`
	Histogram *chart.Chart `json:"-"`
}

// Worth requires a run of just such a pair.
func (r *Results) Worth() Worth {
	const tried = 1
	s := r.standings(byPoints)
	c := s.compare(tried, baseline)
	return Worth{
		Difference: byPoints.formatDifference(c.estimate),
		Changed:    formatPercent(r.Pairs[0].Changed),
		Without:    s.figureCell(baseline),
		With:       s.figureCell(tried),
		Verdict:    differenceFinding(byPoints, c, r.nameOf(tried), r.nameOf(baseline)),
		Warnings:   r.idleHabitWarnings(),
		Histogram:  r.newView(Options{}).histogramChart(),
	}
}
