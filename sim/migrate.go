package sim

import "regexp"

// unqualifiedTargetNote is a note that a tally without recipes has beside every strategy over
// Yacht's target, even one whose habits or mistakes give it a lower chance.
var unqualifiedTargetNote = regexp.MustCompile(`^the best chance of at least (\d+) is exactly ([\d.]+%)$`)

// correctOldNotes rewords such notes so that they are true of any strategy. The tally does not
// say which strategies make mistakes, so it cannot tell which of them the notes were true of.
func (s *setup) correctOldNotes() {
	if s.hasRecipes() {
		return
	}
	for i := range s.Strategies {
		note := &s.Strategies[i].Note
		*note = unqualifiedTargetNote.ReplaceAllString(*note,
			"no strategy can reach $1 more often than target does without habits or mistakes, in $2 of games")
	}
}
