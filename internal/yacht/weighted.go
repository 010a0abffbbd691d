package yacht

import (
	"context"
	"slices"

	"fivedice/internal/registry"
	"fivedice/internal/yacht/solver"
	"fivedice/sim/yacht"
)

// upperWeight names the one weight that is not a box's par.
const upperWeight = "upper"

// defaultWeights has the weights of weighted for each preset, under any house rules.
// They come from the search in TestNoStepImprovesTheDefaultPars, which keeps them at a local optimum.
var defaultWeights = map[string]solver.BoxWeights{
	"clubhouse": {Upper: 2.6, Pars: [yacht.Yacht + 1]float64{
		yacht.Ones: 8, yacht.Twos: 14, yacht.Threes: 21, yacht.Fours: 28, yacht.Fives: 36, yacht.Sixes: 43,
		yacht.Choice: 26, yacht.FourOfAKind: 11, yacht.FullHouse: 13,
		yacht.SmallStraight: 14, yacht.LargeStraight: 17, yacht.Yacht: 7,
	}},
	"classic": {Upper: 1, Pars: [yacht.Yacht + 1]float64{
		yacht.Ones: 6, yacht.Twos: 8, yacht.Threes: 9, yacht.Fours: 12, yacht.Fives: 15, yacht.Sixes: 17,
		yacht.Choice: 26, yacht.FourOfAKind: 9, yacht.FullHouse: 14,
		yacht.SmallStraight: 10, yacht.LargeStraight: 11, yacht.Yacht: 7,
	}},
	"yahtzee": {Upper: 2.2, Pars: [yacht.Yacht + 1]float64{
		yacht.Ones: 8, yacht.Twos: 13, yacht.Threes: 18, yacht.Fours: 24, yacht.Fives: 31, yacht.Sixes: 37,
		yacht.Choice: 26, yacht.ThreeOfAKind: 22, yacht.FourOfAKind: 14, yacht.FullHouse: 19,
		yacht.SmallStraight: 30, yacht.LargeStraight: 27, yacht.Yacht: 7,
	}},
	"yatzy": {Upper: 2.9, Pars: [yacht.Yacht + 1]float64{
		yacht.Ones: 8, yacht.Twos: 16, yacht.Threes: 24, yacht.Fours: 31, yacht.Fives: 40, yacht.Sixes: 48,
		yacht.Choice: 26, yacht.OnePair: 14, yacht.TwoPairs: 18, yacht.ThreeOfAKind: 15, yacht.FourOfAKind: 10,
		yacht.FullHouse: 14, yacht.SmallStraight: 5, yacht.LargeStraight: 6, yacht.Yacht: 7,
	}},
}

// catalogueWeights lists the weights of every preset. Each has its default under the first preset that has it.
func catalogueWeights(byPreset map[string]solver.BoxWeights) []registry.Weight {
	byName := map[string]float64{}
	// Going backwards lets an earlier preset overwrite a later one.
	for _, preset := range slices.Backward(yacht.Presets()) {
		rules, _ := yacht.Preset(preset)
		for _, weight := range weightsUnder(&rules, byPreset) {
			byName[weight.Name] = weight.Default
		}
	}
	weights := listWeights(allBoxes, solver.BoxWeights{})
	for i := range weights {
		weights[i].Default = byName[weights[i].Name]
	}
	return weights
}

func weightsUnder(rules *yacht.Rules, byPreset map[string]solver.BoxWeights) []registry.Weight {
	return listWeights(rules.Boxes(), byPreset[rules.Name()])
}

func listWeights(boxes yacht.Boxes, defaults solver.BoxWeights) []registry.Weight {
	weights := []registry.Weight{
		{Name: upperWeight, Default: defaults.Upper, Help: "what each point in an upper box counts for"},
	}
	for box := range boxes.All() {
		help := "the par of " + box.String() + ", which is taken off its value"
		weights = append(weights, registry.Weight{Name: box.String(), Default: defaults.Pars[box], Help: help})
	}
	return weights
}

func (s *Setup) boxWeights(byName map[string]float64) solver.BoxWeights {
	weights := solver.BoxWeights{Upper: byName[upperWeight]}
	for box := range s.rules.Boxes().All() {
		weights.Pars[box] = byName[box.String()]
	}
	return weights
}

// newWeighted plays from a decision table where that pays and fits, and otherwise turn by turn. The moves
// are the same either way.
func newWeighted(ctx context.Context, setup *Setup, request *playerRequest) (builtPlayer, error) {
	weights := setup.boxWeights(request.Weights)
	solved := &setup.weighted
	if solved.turns == nil {
		solved.turns = solver.NewWeightedTurns(setup.rules, setup.start)
	}

	solution := solved.find(weights)
	hasRoom := solved.hasRoomFor(weights)
	// A table pays only if games meet the same sets of open boxes again.
	tablePays := solution != nil || request.Games >= setup.setsOfOpenBoxes()
	needsTable := setup.wantsExactFigures(request) || (tablePays && hasRoom)
	if !needsTable {
		return builtPlayer{Base: solved.turns.Player(weights)}, nil
	}

	if solution == nil {
		solution = solved.turns.Solve(weights)
	}
	built, err := setup.playSolution(ctx, solution, request)
	if !hasRoom {
		// The table was needed only for the exact figures. There is no room to keep it, so play is turn by turn.
		return builtPlayer{Base: solved.turns.Player(weights), ExactWithHabits: built.ExactWithHabits}, err
	}
	solved.keep(weights, solution)
	return built, err
}
