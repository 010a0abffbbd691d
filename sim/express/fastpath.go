package express

import "fivedice/sim"

// follower is the game's fast path: a [sim.Player] that makes the moves of another player, its leader,
// except where a habit rules the leader's move out. The variants of a sweep often have the same
// leader, and a slow one. The game plays the leader's games once. Each follower reuses them up to the
// first move that it rules out, and only from there on is its own Choose called.
//
// The game does so exactly when the player that it is given implements follower and is alone at its
// table. The runner plays each strategy that does not watch its opponents in that way, unless some
// other strategy of the experiment watches. In every other case the game calls Choose for every
// turn. A worker remembers only its latest leader, so followers share games when they are listed
// with no other leader's followers between them.
//
// The game cannot check the moves that it skips, so an implementation must guarantee that:
//   - wherever Narrow leaves the leader's move, Choose would make that move, and note the same changes
//     by habits at the turn's spot as the leader did, in the numbering that OwnHabits gives;
//   - neither of the two notes a mistake, since the leader plays once for all its followers;
//   - several workers can call its methods at once.
//
// Dropping the leader's move needlessly costs only time.
type follower interface {
	// Leader returns the other player. Followers share games if their leaders are equal by ==, so its
	// type must be comparable, as a pointer is and a sim.PlayerFunc is not.
	Leader() sim.Player[Turn]
	// OwnHabits returns how many habits the follower has before its leader's. The leader's habit h
	// is the follower's habit h+OwnHabits().
	OwnHabits() int
	// Narrow is given the legal moves of turns[at[i]] in moves[i], and removes from each set the
	// moves that the follower rules out. It must leave turns and at as they are.
	Narrow(turns []Turn, at []int32, moves []sim.Moves)
}
