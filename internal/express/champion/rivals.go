package champion

// The network knows only tables of two. At a larger one, the odds against winning are taken to be the
// sum of the odds against beating each opponent. Three equal players then have a third each. The rule
// allows for the player's own bad luck costing it against everyone at once, which a product of chances
// would not. Opponents with the same standing count once, and of those that have finished only the best counts.

// rival is one or more opponents with the same standing. They are taken to play alike from then on, and
// so differ from a single opponent only in how many share a tie.
type rival struct {
	standing
	copies int
}

// rivalSet is the opponents that matter. The zero rivalSet has none.
type rivalSet struct {
	count  int
	rivals [maxOpponents]rival
}

// next returns the place for one more opponent, which the caller fills before it calls seatNext.
// Copying a rival that has just been made would stall the processor.
func (s *rivalSet) next() *rival { return &s.rivals[s.count] }

// seatNext seats the next opponent, or merges it with a rival that has the same standing or has also finished.
func (s *rivalSet) seatNext() {
	opponent := s.next()
	for i := range s.count {
		seated := &s.rivals[i]
		switch {
		case seated.standing == opponent.standing:
			seated.copies += opponent.copies
			return
		case seated.over && opponent.over:
			if opponent.value > seated.value {
				*seated = *opponent
			}
			return
		}
	}
	s.count++
}

func rivalsOf(opponents []Opponent) *rivalSet {
	s := new(rivalSet)
	for _, opponent := range opponents {
		*s.next() = rival{standing: opponent.standing, copies: 1}
		s.seatNext()
	}
	return s
}

func soleRival(opponent rival) *rivalSet {
	return &rivalSet{count: 1, rivals: [maxOpponents]rival{opponent}}
}
