package express_test

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"fivedice/sim"
	"fivedice/sim/express"
)

// randomLeader plays at random, each leader in its own way, and counts its decisions.
// Taking other moves away from a turn does not change its choice.
type randomLeader struct {
	number    int
	decisions int
}

func (r *randomLeader) move(turn express.Turn) sim.Move {
	return sim.Move(turn.Spot().Luck().Branch(r.number).Pick(uint64(turn.Moves())))
}

func (r *randomLeader) Choose(_ context.Context, turns []express.Turn, moves []sim.Move) error {
	r.decisions += len(turns)
	for i, turn := range turns {
		moves[i] = r.move(turn)
	}
	return nil
}

// rowAvoider follows a leader, but marks a certain row as the lower sum only when it must.
type rowAvoider struct {
	leader *randomLeader
	sum    int
}

func (rowAvoider) OwnHabits() int { return 1 }

func (a rowAvoider) allowed(turn *express.Turn) sim.Moves {
	allowed := turn.Moves()
	for move := range turn.Moves().All() {
		if turn.Split(move).Low() == a.sum {
			allowed &^= 1 << move
		}
	}
	if allowed == 0 {
		return turn.Moves()
	}
	return allowed
}

func (a rowAvoider) Leader() sim.Player[express.Turn] { return a.leader }

func (a rowAvoider) Narrow(turns []express.Turn, at []int32, moves []sim.Moves) {
	for i, index := range at {
		moves[i] &= a.allowed(&turns[index])
	}
}

func (a rowAvoider) Choose(_ context.Context, turns []express.Turn, moves []sim.Move) error {
	for i := range turns {
		turn := &turns[i]
		moves[i] = a.leader.move(turn.Only(a.allowed(turn)))
		if moves[i] != a.leader.move(*turn) {
			turn.Spot().NoteChanged(1)
		}
	}
	return nil
}

// plainPlayer hides every method of a player but Choose, and with them the fast path.
type plainPlayer struct{ sim.Player[express.Turn] }

// addStrategy adds a player with one habit to a lineup.
func addStrategy(lineup *sim.Lineup[express.Turn], player sim.Player[express.Turn]) {
	lineup.Strategies = append(lineup.Strategies, sim.Strategy[express.Turn]{
		Name:   fmt.Sprint("variant ", len(lineup.Strategies)),
		Player: player,
		Traits: sim.Traits{Habits: []string{"avoid"}},
	})
}

func TestFollowersPlayAsThePlainLoopDoes(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		game := must(express.NewGame(*drawRules(t), express.Sheet{}))
		games := rapid.IntRange(1, 40).Draw(t, "games")
		leaders := []*randomLeader{{number: 0}, {number: 1}}
		var fastLineup, plainLineup sim.Lineup[express.Turn]
		for range rapid.IntRange(1, 4).Draw(t, "followers") {
			follower := rowAvoider{
				leader: leaders[rapid.IntRange(0, 1).Draw(t, "leader")],
				sum:    rapid.IntRange(2, 12).Draw(t, "sum"),
			}
			addStrategy(&fastLineup, follower)
			addStrategy(&plainLineup, plainPlayer{Player: follower})
		}
		checkSameOutcome(t, playGames(t, game, fastLineup, games), playGames(t, game, plainLineup, games))
	})
}

func TestFollowersShareOnePlayOfEachBlock(t *testing.T) {
	t.Parallel()
	const games = 1100 // more than a block
	game := must(express.NewGame(must(express.Preset("standard")), express.Sheet{}))

	unfollowed := &randomLeader{}
	var leaderLineup sim.Lineup[express.Turn]
	addStrategy(&leaderLineup, unfollowed)
	playGames(t, game, leaderLineup, games)

	followed := &randomLeader{}
	var fastLineup, plainLineup sim.Lineup[express.Turn]
	for _, sum := range []int{2, 7, 12} {
		follower := rowAvoider{leader: followed, sum: sum}
		addStrategy(&fastLineup, follower)
		addStrategy(&plainLineup, plainPlayer{Player: follower})
	}
	fast := playGames(t, game, fastLineup, games)
	if followed.decisions != unfollowed.decisions {
		t.Errorf("the leader made %d decisions for its followers, and %d alone",
			followed.decisions, unfollowed.decisions)
	}
	checkSameOutcome(t, fast, playGames(t, game, plainLineup, games))
}

func checkSameOutcome(t rapid.TB, fast, plain outcome) {
	t.Helper()
	if !slices.Equal(fast.scores, plain.scores) {
		t.Fatalf("the fast path scores %v, the plain loop %v", fast.scores, plain.scores)
	}
	if fast.summary != plain.summary {
		t.Fatalf("the fast path gives\n%s\nthe plain loop\n%s", fast.summary, plain.summary)
	}
}
