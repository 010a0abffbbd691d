package tune

import (
	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/listsearch"
)

// searchProgress shows one bar for the whole search.
type searchProgress struct {
	bar job.Progress
	// games is the length of the bar: about as many as the search will play.
	games   int64
	started bool
}

func (d *discoverer) newProgress() *searchProgress {
	// Each length takes one race to grow the list, and mostly one to improve it.
	const racesPerLength = 2
	budget, _ := d.raceSize()
	return &searchProgress{bar: d.Progress, games: budget * racesPerLength * int64(d.longest)}
}

// show moves the bar to the start of a round of a race. The first call starts the bar, so that what a
// resumed search has done before does not count towards its speed.
func (p *searchProgress) show(race listsearch.Race, round int) {
	shareOfRace := float64(round) / float64(halvingRounds(len(race.Lists)))
	shareDone := race.From + float64(shareOfRace*(race.To-race.From))
	done := min(int64(shareDone*float64(p.games)), p.games-1)
	if !p.started {
		p.started = true
		p.bar.Start("searching", done, p.games)
	}
	p.bar.Set(done)
}
