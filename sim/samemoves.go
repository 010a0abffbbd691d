package sim

// SameMoves groups the seats that are bound to make the same moves, and so to tie in every game: they
// have the same dice, the same start and the same recipe, without mistakes or an outside program.
//
// The seats are numbered from 0, through the strategies and on through the opponents. For each it returns
// the first that plays as it does, which may be itself.
func (t *Tally) SameMoves() []int {
	s := &t.data.Setup
	first := make([]int, len(s.Strategies)+len(s.Opponents))
	for number := range first {
		for first[number] < number && !s.movesAlike(first[number], number) {
			first[number]++
		}
	}
	return first
}

func (s *setup) movesAlike(entrantA, entrantB int) bool {
	a, b := s.entrant(entrantA).Recipe, s.entrant(entrantB).Recipe
	if !s.SharedDice || a == nil || b == nil || a.Mistakes > 0 || a.Player == "" {
		return false
	}
	return a.sameAs(b) && s.positionOf(entrantA) == s.positionOf(entrantB)
}

// positionOf describes where an entrant starts. It must not be one that has finished, which has no recipe.
func (s *setup) positionOf(entrant int) string {
	if s.isStrategy(entrant) || len(s.OpponentStarts) == 0 {
		return s.Start
	}
	return s.OpponentStarts[entrant-len(s.Strategies)].Position
}
