package solver

import (
	"context"

	"fivedice/sim/yacht"
	"fivedice/strategies/internal/kernel"
	"fivedice/strategies/internal/parallel"
)

// Part is the games with one story.
type Part struct {
	Bonus, Yacht bool
	// Zeroed counts the large straight, full house and four of a kind, if they hold 0.
	Zeroed int
	Distribution
}

// A story so far is twice the number zeroed, plus 1 if a yacht was made.
const stories = 8

var hardBoxes = yacht.BoxesOf(yacht.LargeStraight, yacht.FullHouse, yacht.FourOfAKind)

// reached is what is known of a state that games can reach.
type reached struct {
	// scores holds, by story, the chance of being here with each score, the bonus left out.
	scores []Distribution
	// ends holds the chance of each of the node's outcomes.
	ends []float64
}

// flow carries probability forwards through a game, a turn at a time.
type flow struct {
	*space
	policy  Policy
	stories int
	states  [][]reached // by node and lane, for two levels at a time
	endings []outcomes  // by node
}

// FinalScores returns the exact probability of every final score under a policy, and that
// distribution's parts. Only if split does it tell games apart by more than the bonus.
func FinalScores(ctx context.Context, policy Policy, split bool) (*Distribution, []Part, error) {
	told := 1
	if split {
		told = stories
	}
	parts, err := follow(ctx, policy, told)
	var whole Distribution
	for i := range parts {
		whole.Add(&parts[i].Distribution, 0, 1)
	}
	return &whole, parts, err
}

func follow(ctx context.Context, policy Policy, stories int) ([]Part, error) {
	s := policy.states()
	f := &flow{space: s, policy: policy, stories: stories, states: make([][]reached, s.count), endings: make([]outcomes, s.count)}
	first, score := &s.nodes[s.keyOf(s.start)], s.start.Score()
	if s.start.Upper() >= s.rules.BonusAt {
		score -= s.rules.Bonus
	}
	start := reached{scores: make([]Distribution, stories)}
	story := 0
	if s.start.YachtMade() {
		story = 1 % stories
	}
	start.scores[story] = Distribution{score, []float64{1}}
	f.states[first.number] = make([]reached, first.lanes())
	f.states[first.number][first.lane(s.start.Upper())] = start

	crew := parallel.NewCrew(func() *roller { return newRoller(ctx, s) })
	for open := len(s.levels) - 1; open > 0; open-- {
		from, to := s.levels[open], s.levels[open-1]
		if err := crew.Each(ctx, len(from), func(r *roller, i int) { f.playTurns(r, from[i]) }); err != nil {
			return nil, err
		}
		for _, r := range crew {
			if r.err != nil {
				return nil, r.err
			}
		}
		// Each node draws from its sources in a fixed order, so that sums do not depend on timing.
		if err := crew.Each(ctx, len(to), func(_ *roller, i int) { f.arrive(to[i]) }); err != nil {
			return nil, err
		}
		for _, key := range from {
			f.states[s.nodes[key].number], f.endings[s.nodes[key].number] = nil, outcomes{}
		}
	}
	return f.finish(), nil
}

func (f *flow) playTurns(r *roller, key nodeKey) {
	n := &f.nodes[key]
	endings, states := &f.endings[n.number], f.states[n.number]
	endings.load(f.space, key)
	room := make([]float64, len(states)*len(endings.list))
	for lane := range states {
		if states[lane].scores != nil {
			states[lane].ends = room[lane*len(endings.list):][:len(endings.list)]
			r.roll(f.policy, key, lane, endings, states[lane].ends)
		}
	}
}

// sources yields every way into a node: scores to shift by some points and scale.
func (f *flow) sources(key nodeKey, yield func(lane, story int, from *Distribution, points int, chance float64)) {
	to := &f.nodes[key]
	for box := range (f.start.Open() &^ key.open()).All() {
		source := key | 1<<box
		if box == yacht.Yacht {
			source &^= madeYacht
		}
		n := &f.nodes[source]
		endings := &f.endings[n.number]
		for lane := range f.states[n.number] {
			state := &f.states[n.number][lane]
			for i := endings.first[box]; i < len(state.ends) && endings.list[i].box == box; i++ {
				o := &endings.list[i]
				if state.ends[i] == 0 || o.next != key {
					continue
				}
				for story := range state.scores {
					if from := &state.scores[story]; len(from.P) > 0 {
						yield(to.lane(int(n.low)+lane+o.upperStep()), (story+o.storyStep())&(f.stories-1), from, o.points+o.extra, state.ends[i])
					}
				}
			}
		}
	}
}

func (o *outcome) storyStep() int {
	switch {
	case o.box == yacht.Yacht && o.points > 0:
		return 1
	case hardBoxes.Has(o.box) && o.points == 0:
		return 2
	}
	return 0
}

// arrive fills a node's states. It first measures them, to allocate only once.
func (f *flow) arrive(key nodeKey) {
	n := &f.nodes[key]
	states, scores := make([]reached, n.lanes()), make([]Distribution, n.lanes()*f.stories)
	ends := make([]int, len(scores))
	f.sources(key, func(lane, story int, from *Distribution, points int, _ float64) {
		i, low := lane*f.stories+story, from.Low+points
		if ends[i] == 0 || low < scores[i].Low {
			scores[i].Low = low
		}
		ends[i] = max(ends[i], low+len(from.P))
	})
	size := 0
	for i, end := range ends {
		size += end - scores[i].Low
	}
	room := make([]float64, size)
	for i, end := range ends {
		if lane, width := i/f.stories, end-scores[i].Low; width > 0 {
			scores[i].P, room = room[:width:width], room[width:]
			states[lane].scores = scores[lane*f.stories:][:f.stories]
		}
	}
	f.sources(key, func(lane, story int, from *Distribution, points int, chance float64) {
		to := &scores[lane*f.stories+story]
		kernel.AddScaled(to.P[from.Low+points-to.Low:], from.P, chance)
	})
	f.states[n.number] = states
}

func (f *flow) finish() (parts []Part) {
	for _, bonus := range []bool{false, true} {
		for story := range f.stories {
			part := Part{Bonus: bonus, Yacht: story%2 == 1, Zeroed: story / 2}
			for _, key := range f.levels[0] {
				n := &f.nodes[key]
				for lane, state := range f.states[n.number] {
					earned := f.rules.Bonus > 0 && int(n.low)+lane >= f.rules.BonusAt
					if state.scores != nil && earned == bonus {
						part.Add(&state.scores[story], f.bonusIf(bonus), 1)
					}
				}
			}
			if len(part.P) > 0 {
				parts = append(parts, part)
			}
		}
	}
	return parts
}

func (s *space) bonusIf(earned bool) int {
	if earned {
		return s.rules.Bonus
	}
	return 0
}
