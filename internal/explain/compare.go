package explain

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"

	"fivedice/internal/blocks"
	"fivedice/internal/expression"
	"fivedice/internal/registry"
	"fivedice/internal/sample"
	"fivedice/sim"
	"fivedice/strategies"
)

// Request asks how two strategies differ over games 1 to Games of a seed.
type Request struct {
	// Lineup has the base and then the strategy, and perhaps opponents.
	Lineup  strategies.Lineup
	Options strategies.Options
	Seed    uint64
	Games   int64
	Workers int
	// Conditions are those whose Reach is wanted.
	Conditions []registry.Condition
	// OnPlayed is told how many of the games are finished.
	OnPlayed func(games int64)
}

// Comparison is how two strategies differ.
type Comparison struct {
	// Parts has the largest first, be it a gain or a loss. Examples are from the first few.
	Parts    []Part    `json:"parts"`
	Examples []Example `json:"examples"`
	// Changed is the share of games whose scores differ.
	Changed float64 `json:"changed"`
	// Reach is by condition. Of the games in which the two part, it is the share in which they would still
	// part if the strategy played as the base wherever the condition does not hold.
	Reach []float64 `json:"reach"`
}

// Comparer compares the strategies of one setup. The builder must be that of the same setup.
type Comparer[T sim.Turn[T]] struct {
	Setup    registry.Setup[T]
	Builder  *strategies.Builder[T]
	Language expression.Language[T]
}

// The places of the two in a request's lineup.
const (
	basePlace = iota
	strategyPlace
)

const (
	// gamesAtOnce bounds the partings that are held in memory.
	gamesAtOnce = 16384
	// enoughForReach is the number of partings that gives each Reach to within a hundredth.
	enoughForReach = 10_000
	// partingsKept is how many of a part's first partings an example is chosen from.
	partingsKept = 101
	maxExamples  = 3
)

// group is the games of one part so far.
type group[T any] struct {
	what           string
	games, changed int64
	// points sums their differences, and squares the squares of those.
	points  int64
	squares big.Int
	first   []parting[T]
}

// Compare plays the games, and groups them by their first parting.
func (c *Comparer[T]) Compare(ctx context.Context, request Request) (*Comparison, error) {
	lineup, err := c.Builder.Lineup(ctx, request.Lineup, request.Options)
	if err != nil {
		return nil, err
	}
	probe, err := newProbe(&lineup, c.Language, request.Conditions)
	if err != nil {
		return nil, err
	}
	experiment, err := sim.NewExperiment(c.Builder.Game(), lineup)
	if err != nil {
		return nil, err
	}

	groups := map[string]*group[T]{}
	reached := make([]int64, len(request.Conditions))
	var changed, tested int64
	addGame := func(parted *parting[T], points int64) {
		if points != 0 {
			changed++
		}
		// A bot that does not repeat itself can differ without a parting.
		what := "plays otherwise when asked again"
		if parted.game != 0 {
			what = c.Setup.DescribeParting(&parted.turn, parted.played, parted.instead)
		} else if points == 0 {
			return
		}
		if groups[what] == nil {
			groups[what] = &group[T]{what: what}
		}
		groups[what].add(parted, points)
		if parted.holds != nil {
			tested++
		}
		for condition, holds := range parted.holds {
			if holds {
				reached[condition]++
			}
		}
	}
	onBlock := func(block *blocks.Block) error {
		for slot := range block.Size {
			points := block.Score(strategyPlace, slot) - block.Score(basePlace, slot)
			addGame(probe.partingOf(block.First+int64(slot)), int64(math.Round(points)))
		}
		request.OnPlayed(block.First + int64(block.Size) - 1)
		return nil
	}
	options := blocks.Options{Workers: request.Workers, OnBlock: onBlock}
	for first := int64(1); first <= request.Games; first += gamesAtOnce {
		probe.begin(first, tested < enoughForReach)
		games := min(gamesAtOnce, request.Games+1-first)
		if err := experiment.Play(ctx, experiment.NewTally(request.Seed, first), games, options); err != nil {
			return nil, err
		}
	}

	comparison := &Comparison{Parts: []Part{}, Changed: ratio(changed, request.Games)}
	for _, games := range reached {
		comparison.Reach = append(comparison.Reach, ratio(games, max(tested, 1)))
	}
	largestFirst := slices.SortedFunc(maps.Values(groups), func(a, b *group[T]) int {
		return cmp.Or(cmp.Compare(max(b.points, -b.points), max(a.points, -a.points)), cmp.Compare(a.what, b.what))
	})
	for _, g := range largestFirst {
		comparison.Parts = append(comparison.Parts, g.part(request.Games))
	}
	comparison.Examples, err = c.examples(ctx, largestFirst, request.Lineup)
	return comparison, err
}

func ratio(sum, games int64) float64 { return sample.Rounded(float64(sum) / float64(games)) }

func (g *group[T]) add(parted *parting[T], points int64) {
	g.games++
	g.points += points
	g.squares.Add(&g.squares, big.NewInt(points*points))
	if points != 0 {
		g.changed++
	}
	if parted.game != 0 && len(g.first) < partingsKept {
		g.first = append(g.first, *parted)
	}
}

// part returns the group as a part of some games. Each of the others counts for it as a difference of 0.
func (g *group[T]) part(games int64) Part {
	const alpha = 0.05
	part := Part{What: g.what, Games: ratio(g.games, games), Points: ratio(g.points, games)}
	if g.changed >= sample.FewestForInterval {
		margin := sample.Sample{Count: games, Sum: big.NewInt(g.points), SumOfSquares: &g.squares, Unit: 1}.Margin(alpha)
		part.CI95 = &sim.Interval{sample.Rounded(part.Points - margin), sample.Rounded(part.Points + margin)}
	}
	return part
}

// examples returns one from each of the first groups. Where those are few, the largest gives several.
func (c *Comparer[T]) examples(ctx context.Context, groups []*group[T], lineup strategies.Lineup) ([]Example, error) {
	var models [][]byte
	if model := c.Setup.ModelForMean(lineup.Strategies[basePlace].Model, lineup.Strategies[strategyPlace].Model); model != nil {
		models = [][]byte{model}
	}
	var ofGroups [][]Example
	for _, g := range groups[:min(len(groups), maxExamples)] {
		typical, err := c.typicalFirst(ctx, g, models)
		if err != nil {
			return nil, err
		}
		ofGroups = append(ofGroups, typical)
	}
	examples := []Example{}
	for rank := range maxExamples {
		for _, typical := range ofGroups {
			if rank < len(typical) && len(examples) < maxExamples {
				examples = append(examples, typical[rank])
			}
		}
	}
	return examples, nil
}

// typicalFirst returns a group's partings from that of the median loss up. It passes over those that the
// best player's values put on the other side than the group's points, unless it puts all there.
func (c *Comparer[T]) typicalFirst(ctx context.Context, g *group[T], models [][]byte) ([]Example, error) {
	var all []Example
	for i := range g.first {
		example, err := c.exampleOf(ctx, g.what, &g.first[i], models)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(all, func(e Example) bool { return e.Position == example.Position }) {
			all = append(all, example)
		}
	}
	// weight is how far a parting goes the way of its group.
	weight := func(e Example) float64 {
		if g.points > 0 {
			return -e.Loss
		}
		return e.Loss
	}
	slices.SortStableFunc(all, func(a, b Example) int { return cmp.Compare(weight(a), weight(b)) })
	agreeing := all[max(slices.IndexFunc(all, func(e Example) bool { return weight(e) > 0 }), 0):]
	return agreeing[len(agreeing)/2:], nil
}

func (c *Comparer[T]) exampleOf(ctx context.Context, what string, parted *parting[T], models [][]byte) (Example, error) {
	turn := &parted.turn
	example := Example{
		What:     what,
		Game:     parted.game,
		Position: fmt.Sprint(*turn),
		Drawing:  c.Setup.Draw(turn),
		Played:   c.Setup.DescribeMove(turn, parted.played).Text,
		Instead:  c.Setup.DescribeMove(turn, parted.instead).Text,
	}
	valuation, err := c.Setup.Value(ctx, registry.Query[T]{Turn: turn, Effort: registry.Instant, Models: models})
	if err != nil {
		return Example{}, err
	}
	example.Loss = sample.Rounded(valuation.Of(parted.played).Loss - valuation.Of(parted.instead).Loss)
	example.Exact = valuation.Exact
	return example, nil
}
