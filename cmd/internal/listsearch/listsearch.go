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

// Work is the time that a race is expected to take. It only sets Race.From and Race.To, for a progress bar,
// and has no effect on what is found. These constants are each kind of race's work for one option of a list.
const (
	growWork = 1.0
	// improveWork is for all the races that improve one list. Each takes this share of what is left of it.
	improveWork  = 1.5
	improveShare = 2.0 / 3
	// refineWork is likewise for all the races among its variants.
	refineWork = 2.0
	// shortenWork is little, since such a race has few lists, and seldom leads to another.
	shortenWork = 0.2
)

// workFor returns the time that a kind of race is expected to take with lists of some length.
func workFor(kind float64, length int) float64 {
	const overhead = 4 // Even an empty list takes about as long as this many options add.
	return float64(kind * float64(overhead+length))
}

func totalWork(longest int) float64 {
	total := workFor(growWork+refineWork, 1)
	for length := 2; length <= longest; length++ {
		total += workFor(2*growWork+improveWork+refineWork, length)
		if length < longest {
			total += workFor(shortenWork, length)
		}
	}
	return total
}

// Search returns the best list that it finds of each length from 1 to longest, which must be from 1 to
// the number of options. The races that it asks for depend only on the results of the earlier ones.
//
// variants returns the options that may take the place of one, but only for a clear gain. Their numbers may
// lie beyond those of the options with which the search begins.
func Search(options, longest int, variants func(option int) []int, race func(Race) (Result, error)) ([]List, error) {
	s := &search{options: options, variants: variants, origins: map[int]int{}, race: race, totalWork: totalWork(longest)}
	best := make([]List, longest+1) // By length.
	for length := 1; length <= longest; length++ {
		var err error
		best[length], err = s.grow(best[length-1])
		if err != nil {
			return nil, err
		}
	}
	for length := longest - 1; length > 1; length-- {
		var err error
		best[length], err = s.shorten(best[length+1], best[length])
		if err != nil {
			return nil, err
		}
	}
	for length := 1; length <= longest; length++ {
		var err error
		best[length], err = s.vary(best[length], best[length-1])
		if err != nil {
			return nil, err
		}
	}
	return best[1:], nil
}

type search struct {
	options  int
	variants func(option int) []int
	// origins has, for each variant, the option from which it descends.
	origins map[int]int
	race    func(Race) (Result, error)
	// workDone and totalWork are in the unit of workFor.
	workDone, totalWork float64
}

// grow returns the best list that it finds with one more option.
func (s *search) grow(list List) (List, error) {
	length := len(list) + 1
	grown, _, err := s.choose(Race{Lists: s.insertions(list)}, workFor(growWork, length))
	if err != nil || length == 1 { // Every list of one option has been tried.
		return grown, err
	}
	return s.improve(grown, workFor(improveWork, length))
}

// vary returns the best list that it finds once variants are allowed. shorter is that of the length before.
// Its variants may do the work of a whole option of the list, and then it does better with another option.
func (s *search) vary(list, shorter List) (List, error) {
	work := workFor(refineWork, len(list))
	if !slices.ContainsFunc(shorter, s.isVariant) {
		return s.refine(list, work)
	}
	list, err := s.replaceIfClearlyBetter(list, []List{s.withVariantsOf(list, shorter)}, 0)
	if err != nil {
		return nil, err
	}
	if list, err = s.refine(list, work); err != nil {
		return nil, err
	}
	grown, err := s.replaceIfClearlyBetter(list, s.insertions(shorter), workFor(growWork, len(list)))
	if err != nil || slices.Equal(grown, list) {
		return grown, err
	}
	return s.refine(grown, 0)
}

func (s *search) replaceIfClearlyBetter(list List, others []List, work float64) (List, error) {
	winner, isClearGain, err := s.challenge(list, others, work)
	if !isClearGain {
		return list, err
	}
	return winner, nil
}

// refine puts variants in the place of a list's options for as long as that clearly helps.
func (s *search) refine(list List, work float64) (List, error) {
	workDoneAfter := s.workDone + work
	defer func() { s.workDone = workDoneAfter }()
	for range max(len(list), maxImprovements) {
		varied := s.variations(list)
		if len(varied) == 0 {
			break
		}
		winner, isClearGain, err := s.challenge(list, slices.Concat(reorderings(list), varied), float64(improveShare*(workDoneAfter-s.workDone)))
		if err != nil || !isClearGain {
			return list, err
		}
		list = winner
	}
	return list, nil
}

// shorten returns the holder, or a better list that comes of dropping an option from a longer one.
func (s *search) shorten(longer, holder List) (List, error) {
	winner, isClearGain, err := s.challenge(holder, deletions(longer), workFor(shortenWork, len(holder)))
	if err != nil || !isClearGain {
		return winner, err
	}
	return s.improve(winner, 0)
}

// improve changes a list for as long as that clearly helps.
func (s *search) improve(list List, work float64) (List, error) {
	workDoneAfter := s.workDone + work
	mayGain := true
	for races := 0; races < maxImprovements && mayGain; races++ {
		neighbours := slices.Concat(reorderings(list), s.replacements(list))
		raceWork := float64(improveShare * (workDoneAfter - s.workDone))
		var err error
		list, mayGain, err = s.challenge(list, neighbours, raceWork)
		if err != nil {
			return nil, err
		}
	}
	s.workDone = workDoneAfter
	return list, nil
}

func (s *search) challenge(holder List, others []List, work float64) (winner List, isClearGain bool, err error) {
	return s.choose(Race{Lists: slices.Concat([]List{holder}, others), HasHolder: true}, work)
}

// choose drops a race's repeated lists, fills in its progress, and asks the caller for its result.
func (s *search) choose(race Race, work float64) (winner List, isClearGain bool, err error) {
	race.Lists = withoutRepeats(race.Lists)
	race.From = min(s.workDone/s.totalWork, 1)
	s.workDone += work
	race.To = min(s.workDone/s.totalWork, 1)
	result, err := s.race(race)
	if err != nil {
		return nil, false, err
	}
	return race.Lists[result.Winner], result.IsClearGain, nil
}
