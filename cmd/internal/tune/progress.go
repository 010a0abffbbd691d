package tune

import (
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/listsearch"
)

// stage is one bar of progress, which may span many trials, so that its time left is that of them all.
type stage struct {
	bar   job.Progress
	label string
	// total is the length of the bar, which a race may not need to the end.
	total   int64
	started bool
}

// show moves the bar. The first call starts it, so that what a resumed search has done before does not
// count towards its speed.
func (s *stage) show(done int64) {
	done = min(done, s.total)
	if s.started {
		s.bar.Set(done)
		return
	}
	s.started = true
	s.bar.Start(s.label, done, s.total)
}

// showRace moves a discovery's bar to where so many rounds of a race are done, with a fraction for the next.
func (s *stage) showRace(race listsearch.Race, rounds float64) {
	shareOfRace := rounds / float64(halvingRounds(len(race.Lists)))
	shareDone := race.From + float64(shareOfRace*(race.To-race.From))
	s.show(min(int64(shareDone*float64(s.total)), s.total-1))
}
