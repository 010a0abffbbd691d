package sim

import "time"

const (
	// blockTime is how long a block should take at most. Progress is shown and saved between blocks,
	// and an interruption loses those that are under way.
	blockTime = 500 * time.Millisecond
	// mostGrowth is how many times larger than the last a block may be, since a few games say little of many.
	mostGrowth = 32
)

// pace sizes one worker's blocks by the clock. It begins with a single game, since nothing says
// beforehand what a game costs. The zero pace is ready for use.
type pace struct {
	// games and took describe the last block.
	games int
	took  time.Duration
	// quickest is the least time that any block took.
	quickest time.Duration
}

// note records how long a block took.
func (p *pace) note(games int, took time.Duration) {
	if p.games == 0 || took < p.quickest {
		p.quickest = took
	}
	p.games = games
	p.took = took
}

// nextGames returns the size of the next block.
func (p *pace) nextGames() int {
	// An outside program may be as slow over one game as over a thousand. Small blocks would then bring
	// no news sooner, and only waste its time.
	allowed := max(blockTime, 2*p.quickest)
	growth := min(mostGrowth, float64(allowed)/float64(max(p.took, 1)))
	return min(max(int(float64(p.games)*growth), 1), gamesPerBlock)
}
