package registry

// Reads says how much of a game a row's code looks at. Each level includes those below
// it, so max combines two.
//
// It decides which fast paths a strategy may take. A Yacht habit that reads only the dice
// can be worked out once for a whole decision table, and a player that ignores its
// opponents need play each game only once, whatever tables it sits at. The zero value is
// the highest level, so a row that forgets to say is slow, but never wrong.
type Reads int

// The levels, from the most to the least.
const (
	// ReadsEverything takes no fast path. It sees opponents where there are some, and a lineup
	// need not have any. The exception is Builder.Strategy, which cannot know who will sit at the
	// table: it marks the strategy as one that watches, so sim.NewExperiment asks for opponents.
	ReadsEverything Reads = -iota
	// ReadsOpponents looks at the other sheets, and so needs opponents or a tournament.
	ReadsOpponents
	// ReadsSheet looks at anything on the player's own sheet, the score included, or at the turn's Spot.
	ReadsSheet
	// ReadsUpper looks at Yacht's upper total, and at what ReadsDice does.
	ReadsUpper
	// ReadsDice looks only at the rules, the dice, the rerolls left and which boxes are open.
	ReadsDice
)

// Needs is what several rows read between them: those of an expression, or of a strategy.
type Needs struct {
	// Reads is the highest of their levels.
	Reads Reads
	// Variable names the first variable with that level. It is empty if another kind of row has it first.
	Variable string
	// Opponents is true if any of them cannot do without opponents.
	Opponents bool
}

// Needs returns the needs of one row.
func (r Reads) Needs() Needs { return Needs{Reads: r, Opponents: r == ReadsOpponents} }

// And returns two needs together.
func (n Needs) And(other Needs) Needs {
	if other.Reads > n.Reads {
		n.Reads = other.Reads
		n.Variable = other.Variable
	}
	n.Opponents = n.Opponents || other.Opponents
	return n
}
