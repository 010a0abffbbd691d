// Package listsearch looks for the best ordered list of each length that some options can make.
//
// There are far too many lists to try them all, so this is a local search: it finds good lists, and
// cannot prove that none is better. It grows the best list by one option at a time, which it tries in
// every place. After each step it improves the list, by replacing an option or moving one, for as long
// as that clearly helps. Then it goes back down the lengths, since two options that pay only together
// may first turn up in a longer list, and make a better short list once another is dropped.
//
// Last it tries variants of each list's options, such as a habit under a condition. Tried sooner, their
// small gains would tie the search to the options that it happened to meet first.
//
// The package knows nothing of games. At each step it hands the caller some lists, as a Race, and the caller
// says which is best. The best list so far, against which the others are tried, is called the holder.
package listsearch

import "slices"

// List holds different options in order. The options are numbered from 0.
type List []int

// Race asks which of some lists is best.
type Race struct {
	// Lists are the candidates. There is at least one, no two are equal, and all have the same length.
	Lists []List
	// HasHolder is true if the first is the best list so far, which the others challenge.
	HasHolder bool
	// From and To are the shares of the whole search, from 0 to 1, that are done before and after this
	// race. They are estimates, and never fall from one race to the next.
	From, To float64
}

// Result is the answer to a Race.
type Result struct {
	// Winner is the index of the best list.
	Winner int `json:"winner"`
	// IsClearGain is true if it beat the holder by more than noise.
	IsClearGain bool `json:"clear_gain,omitempty"`
}

// maxImprovements is the most races in a row that improve one list.
const maxImprovements = 3

// Work is the time that a stage of the search is expected to take. It only sets Race.From and Race.To, for a
// progress bar, and has no effect on what is found. These constants are a stage's work for one option of a list.
const (
	growWork = 2.5
	varyWork = 3.0
)

// workFor returns the time that a kind of stage is expected to take with lists of some length.
func workFor(kind float64, length int) float64 {
	const overhead = 4 // Even an empty list takes about as long as this many options add.
	return float64(kind * float64(overhead+length))
}

// Search returns the best list that it finds of each length from 1 to longest, which must be from 1 to
// the number of options. The races that it asks for depend only on the results of the earlier ones.
//
// variants returns the options that may take the place of one, but only for a clear gain. Their numbers may
// lie beyond those of the options with which the search begins.
func Search(options, longest int, variants func(option int) []int, race func(Race) (Result, error)) ([]List, error) {
	s := &search{options: options, variants: variants, origins: map[int]int{}, race: race}
	best := make([]List, longest+1) // By length.
	for length := 1; length <= longest; length++ {
		s.totalWork += workFor(growWork+varyWork, length)
	}
	for length := 1; length <= longest; length++ {
		s.beginStage(workFor(growWork, length))
		best[length] = s.grow(best[length-1])
	}
	for length := longest - 1; length > 1; length-- {
		best[length] = s.shorten(best[length+1], best[length])
	}
	for length := 1; length <= longest; length++ {
		s.beginStage(workFor(varyWork, length))
		best[length] = s.vary(best[length], best[length-1])
	}
	if s.err != nil {
		return nil, s.err
	}
	return best[1:], nil
}

type search struct {
	options  int
	variants func(option int) []int
	// origins has, for each variant, the option from which it descends.
	origins map[int]int
	race    func(Race) (Result, error)
	// err is that of the first race that failed. No other is asked for, and each goes to its first list.
	err error
	// workDone, endOfStage and totalWork are in the unit of workFor.
	workDone, endOfStage, totalWork float64
}

func (s *search) beginStage(work float64) {
	s.workDone = s.endOfStage
	s.endOfStage += work
}

// grow returns the best list that it finds with one more option.
func (s *search) grow(list List) List {
	grown, _ := s.choose(Race{Lists: s.insertions(list)})
	if len(grown) == 1 { // Every list of one option has been tried.
		return grown
	}
	return s.improve(grown)
}

// vary returns the best list that it finds once variants are allowed. shorter is that of the length before.
// Its variants may do the work of a whole option of the list, and then it does better with another option.
func (s *search) vary(list, shorter List) List {
	if !slices.ContainsFunc(shorter, s.isVariant) {
		return s.refine(list)
	}
	if varied, isClearGain := s.challenge(list, []List{s.withVariantsOf(list, shorter)}); isClearGain {
		list = varied
	}
	list = s.refine(list)
	if grown, isClearGain := s.challenge(list, s.insertions(shorter)); isClearGain {
		return s.refine(grown)
	}
	return list
}

// refine puts variants in the place of a list's options for as long as that clearly helps.
func (s *search) refine(list List) List {
	for range max(len(list), maxImprovements) {
		// Variants take time to list, which a search that is interrupted must not spend.
		if s.err != nil {
			break
		}
		varied := s.variations(list)
		if len(varied) == 0 {
			break
		}
		winner, isClearGain := s.challenge(list, slices.Concat(reorderings(list), varied))
		if !isClearGain {
			break
		}
		list = winner
	}
	return list
}

// shorten returns the holder, or a better list that comes of dropping an option from a longer one.
func (s *search) shorten(longer, holder List) List {
	winner, isClearGain := s.challenge(holder, deletions(longer))
	if !isClearGain {
		return winner
	}
	return s.improve(winner)
}

// improve changes a list for as long as that clearly helps.
func (s *search) improve(list List) List {
	mayGain := true
	for races := 0; races < maxImprovements && mayGain; races++ {
		list, mayGain = s.challenge(list, slices.Concat(reorderings(list), s.replacements(list)))
	}
	return list
}

func (s *search) challenge(holder List, others []List) (winner List, isClearGain bool) {
	return s.choose(Race{Lists: slices.Concat([]List{holder}, others), HasHolder: true})
}

// choose drops a race's repeated lists, fills in its progress, and asks the caller for its result.
// Nobody knows how many races a stage will have, so each counts as half of what is left of it.
func (s *search) choose(race Race) (winner List, isClearGain bool) {
	race.Lists = withoutRepeats(race.Lists)
	race.From = min(s.workDone/s.totalWork, 1)
	s.workDone = (s.workDone + s.endOfStage) / 2
	race.To = min(s.workDone/s.totalWork, 1)
	var result Result
	if s.err == nil {
		result, s.err = s.race(race)
	}
	if s.err != nil {
		return race.Lists[0], false
	}
	return race.Lists[result.Winner], result.IsClearGain
}
