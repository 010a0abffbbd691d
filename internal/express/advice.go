package express

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fivedice/internal/express/endgame"
	"fivedice/internal/registry"
	"fivedice/internal/regret"
	"fivedice/sim"
	"fivedice/sim/dice"
	"fivedice/sim/express"
)

// Turn implements registry.Analysis.
func (s *Setup) Turn(hand dice.Hand, rerolls *int) (express.Turn, error) {
	if rerolls != nil {
		return express.Turn{}, errors.New("express has no rerolls")
	}
	return s.rules.Turn(s.start, hand), nil
}

// query is what Value is asked.
type query = registry.Query[express.Turn]

// Value implements registry.Analysis. Near the end it solves, and before that it asks a model.
func (s *Setup) Value(ctx context.Context, q query) (registry.Valuation, error) {
	if q.Position != nil {
		moved, err := s.At(q.Position)
		if err != nil {
			return registry.Valuation{}, err
		}
		q.Position = nil
		return moved.Value(ctx, q)
	}
	if err := s.checkModelFiles(q.Models); err != nil {
		return registry.Valuation{}, err
	}
	modelFile := s.ModelForMean(q.Models...)
	if q.Provisional && modelFile == nil && s.builtIn() == nil {
		return registry.Valuation{}, errors.New("an estimate would have to wait for a model")
	}
	if !q.Goal.IsMean() {
		return s.valueByChance(ctx, q)
	}
	if modelFile == nil && len(q.Models) > 0 {
		modelFile = q.Models[0] // If an estimate is needed, this fails, and says why the file gives no means.
	}
	if q.Turn == nil {
		return s.meanAtStart(ctx, modelFile, q.Effort)
	}
	var means [64]float64
	valuation, err := s.meansOfMoves(ctx, q.Turn, modelFile, q.Effort, &means)
	if err != nil {
		return registry.Valuation{}, err
	}
	rankMoves(&valuation, q.Turn.Moves(), &means, &means)
	return valuation, nil
}

// rankMoves ranks by values, and those that tie by means.
func rankMoves(valuation *registry.Valuation, moves sim.Moves, values, means *[64]float64) {
	byValueThenMean := func(a, b sim.Move) int {
		return cmp.Or(cmp.Compare(values[a], values[b]), cmp.Compare(means[a], means[b]))
	}
	valuation.RankMoves(moves, values, func(among sim.Moves) sim.Move {
		return slices.MaxFunc(slices.Collect(among.All()), byValueThenMean)
	})
}

func (s *Setup) meanAtStart(ctx context.Context, modelFile []byte, effort registry.Effort) (registry.Valuation, error) {
	if effort != registry.Instant && s.checkSolvable() == nil {
		value, errorBound, err := s.solved.solveSheet(ctx, &s.rules, &s.start)
		return registry.Valuation{Value: value, Exact: true, ErrorBound: errorBound}, err
	}
	model, err := s.modelInPoints(ctx, modelFile)
	if err != nil {
		return registry.Valuation{}, err
	}
	return registry.Valuation{Value: model.LookAhead(&s.start)}, nil
}

// Regret and replays solve less than the endgame can. A stored run's regret is a sum over all its
// games, so it has to go on with the judge that it began with. And a replay values every move of a game.
const (
	// judgedMarksLeft is the furthest from the end that optimal is the judge of regret.
	judgedMarksLeft = 5
	// quickMarksLeft is the furthest from the end that a replay solves.
	quickMarksLeft = 4
)

// triesToSolve reports whether a turn's moves are worth solving for, at some effort.
func triesToSolve(turn *express.Turn, effort registry.Effort) bool {
	if effort == registry.Thorough {
		return turn.Rules().MarksLeft(turn.Sheet()) <= endgame.MaxMarksLeft
	}
	return effort == registry.Quick && endgame.MarksAfter(turn) <= quickMarksLeft
}

// meansOfMoves sets the expected final score of each move. Its valuation only says how exact those are.
func (s *Setup) meansOfMoves(
	ctx context.Context, turn *express.Turn, modelFile []byte, effort registry.Effort, means *[64]float64,
) (registry.Valuation, error) {
	if triesToSolve(turn, effort) {
		errorBound, err := s.solved.solveMeans(ctx, turn, means)
		if _, isOutOfReach := errors.AsType[*endgame.ReachError](err); !isOutOfReach {
			return registry.Valuation{Exact: true, ErrorBound: errorBound}, err
		}
	}
	model, err := s.modelInPoints(ctx, modelFile)
	switch {
	case err != nil:
		return registry.Valuation{}, err
	case effort == registry.Instant:
		model.Values(turn, means)
	default:
		for move := range turn.Moves().All() {
			after := turn.After(move)
			means[move] = model.LookAhead(&after)
		}
	}
	return registry.Valuation{}, nil
}

// DescribeMove implements registry.Analysis.
func (s *Setup) DescribeMove(turn *express.Turn, move sim.Move) registry.MoveDescription {
	split := turn.Split(move)
	after := turn.After(move)
	rows := rowMarksOf(&after)
	fifth := fifthMarksOf(&after)
	return registry.MoveDescription{
		Action: registry.Action{
			Text:  turn.Describe(move),
			Fifth: markedFace(split),
			Sums:  [2]int{split.Low(), split.High()},
			Stop:  move >= express.Stop,
		},
		Turn:  turn.Spot().Step() + 1,
		Dice:  turn.Hand().Faces(),
		After: registry.SheetDescription{Text: sheetText(&after), Score: after.Score(), Rows: rows[:], Fifth: fifth[:]},
	}
}

// markedFace returns a split's fifth die, or nil on a free throw.
func markedFace(split express.Split) *int {
	if split.Fifth() == 0 {
		return nil
	}
	return new(split.Fifth())
}

// sheetHeading names the columns of sheetText.
const sheetHeading = "2 3 4 5 6 7 8 9 10 11 12  Fifth dice    Score"

func sheetText(sheet *express.Sheet) string {
	const symbolForMarks = ".123456789X"
	var rows []string
	for row, marks := range rowMarksOf(sheet) {
		headingWidth := len(strconv.Itoa(lowestSum + row))
		rows = append(rows, fmt.Sprintf("%*c", headingWidth, symbolForMarks[marks]))
	}
	var fifthDice []string
	for _, face := range appendFacesInUse(nil, sheet) {
		fifthDice = append(fifthDice, fmt.Sprintf("%d:%d", face, sheet.Fifth(face)))
	}
	return fmt.Sprintf("%s  %-13s %5d", strings.Join(rows, " "), strings.Join(fifthDice, " "), sheet.Score())
}

// Judge implements registry.Analysis. It is optimal if the start is within judgedMarksLeft, and else expert.
func (s *Setup) Judge(ctx context.Context, modelFile []byte) (*regret.Judge[express.Turn], error) {
	judge := &regret.Judge[express.Turn]{Classify: classifyMistake, Describe: (*express.Turn).Describe}
	if s.rules.MarksLeft(&s.start) <= judgedMarksLeft {
		solution, err := s.solve(ctx)
		if err != nil {
			return nil, err
		}
		judge.Name = "optimal"
		judge.Best = solution
		judge.Values = solution.Values
		return judge, nil
	}
	model, err := s.modelInPoints(ctx, modelFile)
	if err != nil {
		return nil, err
	}
	judge.Name = expertName
	judge.Best = model
	judge.Values = func(_ context.Context, turn *express.Turn, values *[64]float64) error {
		model.Values(turn, values)
		return nil
	}
	return judge, nil
}

// classifyMistake names the third of the fifth-die marks that a turn is in, and the decision that went wrong.
func classifyMistake(turn *express.Turn, played, best sim.Move) (phase, kind string) {
	made := turn.Sheet().FifthMarks()
	phase = regret.Phase(made, made+turn.Rules().MarksLeft(turn.Sheet()))
	afterPlayed := turn.After(played)
	afterBest := turn.After(best)
	switch {
	case afterPlayed.Over() != afterBest.Over():
		return phase, "when to end"
	case afterPlayed.InUse() != afterBest.InUse():
		return phase, "which faces to use"
	case afterPlayed.RowsWith(1) != afterBest.RowsWith(1):
		return phase, "which rows to open"
	case turn.Split(played).Fifth() != turn.Split(best).Fifth():
		return phase, "which die to set aside"
	}
	return phase, "which pairs to make"
}
