package sim

import (
	"testing"
	"time"
)

// paced returns the size and the time of the first blocks, if each costs a fixed time and some for each game.
func paced(fixed, perGame time.Duration) (games []int, took []time.Duration) {
	var p pace
	for range 20 {
		next := p.nextGames()
		p.note(next, fixed+time.Duration(next)*perGame)
		games = append(games, p.games)
		took = append(took, p.took)
	}
	return games, took
}

func TestBlocksComeOftenWhateverAGameCosts(t *testing.T) {
	t.Parallel()
	for perGame := time.Nanosecond; perGame < time.Minute; perGame *= 3 {
		games, took := paced(0, perGame)
		for i := range games {
			if games[i] < 1 || games[i] > gamesPerBlock || took[i] > max(blockTime, 2*perGame) {
				t.Errorf("at %v a game, block %d has %d games and takes %v", perGame, i, games[i], took[i])
			}
		}
	}
}

func TestBlocksAreFullWhereSmallOnesWouldComeNoSooner(t *testing.T) {
	t.Parallel()
	if games, _ := paced(0, 10*time.Microsecond); games[2] != gamesPerBlock {
		t.Errorf("quick games come in blocks of %v", games)
	}
	if games, _ := paced(3*time.Second, 10*time.Microsecond); games[12] != gamesPerBlock {
		t.Errorf("with a long wait for every block, games come in blocks of %v", games)
	}
}
