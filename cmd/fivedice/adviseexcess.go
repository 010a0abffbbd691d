package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"fivedice/configs"
	"fivedice/sim/setting"
	"fivedice/sim/yacht"
	"fivedice/strategies"
)

// Scores that are a little too high.
//
// No game of Yacht starts from a score that its filled boxes cannot hold. But someone who asks "what if I
// were 30 behind?" picks round numbers, and seldom adds the boxes up. A chance depends only on how the scores
// differ from each other and from the target. So such a question is asked with all of them lowered alike, and
// the answer comes with a warning.

// maxScoreExcess is the most by which a score may pass what its boxes can hold. More is taken for a typo.
const maxScoreExcess = 25

// scoreExcess says how a question is lowered. Its zero value leaves the question as it is.
type scoreExcess struct {
	points int
	// ownScore is the player's, as it was given.
	ownScore int
	warnings []string
}

// namedPosition is a position in Yacht, and what a warning calls it.
type namedPosition struct {
	name string
	keys map[string]setting.Value
}

// findExcess returns the fewest points by which to lower the scores so that every sheet can hold its own.
// If there are no such, it returns the zero value, and the sheets are then refused as they were given.
func (a *adviseCommand) findExcess(fromEmptySheet *configs.Table, flags map[string]string) scoreExcess {
	rules := fromEmptySheet.Yacht
	if rules == nil || !a.asksForChance() {
		return scoreExcess{}
	}
	own, hasScore := a.ownPosition(fromEmptySheet, flags)
	if !hasScore {
		return scoreExcess{}
	}
	excess := scoreExcess{ownScore: own[scoreKey].Number}
	sheets := []namedPosition{{name: "your position", keys: own}}
	// mostPoints is how far the target and the final scores can be lowered.
	mostPoints := maxScoreExcess
	if a.question.Target != nil {
		mostPoints = min(mostPoints, *a.question.Target-1)
	}
	for i, opponent := range a.question.Opponents {
		if opponent.FinalScore != nil {
			mostPoints = min(mostPoints, *opponent.FinalScore)
			continue
		}
		if _, hasScore := opponent.Position[scoreKey]; !hasScore {
			return scoreExcess{}
		}
		sheets = append(sheets, namedPosition{name: a.opponentName(i), keys: opponent.Position})
	}

	for _, sheet := range sheets {
		if err := checkLowered(rules, sheet.keys, 0); err != nil {
			excess.warnings = append(excess.warnings, fmt.Sprintf("%s: %v. The score is taken as given.", sheet.name, err))
		}
	}
	for points := range mostPoints + 1 {
		isRefused := func(sheet namedPosition) bool { return checkLowered(rules, sheet.keys, points) != nil }
		if !slices.ContainsFunc(sheets, isRefused) {
			excess.points = points
			return excess
		}
	}
	return scoreExcess{}
}

// ownPosition reads the player's position without checking its score against the rest. It reports false if
// there is no score, or if anything else is wrong.
func (a *adviseCommand) ownPosition(
	fromEmptySheet *configs.Table, flags map[string]string,
) (map[string]setting.Value, bool) {
	withoutScore := maps.Clone(flags)
	delete(withoutScore, scoreKey)
	table, tableErr := configs.NewTable(fromEmptySheet.Game.Catalogue().Game, a.rules, withoutScore)
	score, scoreErr := strconv.Atoi(flags[scoreKey])
	if tableErr != nil || scoreErr != nil {
		return nil, false
	}
	position := map[string]setting.Value{}
	maps.Copy(position, table.Game.Position())
	position[scoreKey] = setting.Value{Number: score}
	return position, true
}

// checkLowered says what is wrong with a position once its score is so many points lower.
func checkLowered(rules *yacht.Rules, keys map[string]setting.Value, points int) error {
	score := keys[scoreKey].Number - points
	_, err := rules.Sheet(openBoxesOf(rules, keys), keys[upperKey].Number, score, keys[yachtMadeKey].Flag)
	return err
}

// lowerPosition returns the player's position flags with the score lowered.
func (e scoreExcess) lowerPosition(flags map[string]string) map[string]string {
	if e.points == 0 {
		return flags
	}
	lowered := maps.Clone(flags)
	lowered[scoreKey] = strconv.Itoa(e.ownScore - e.points)
	return lowered
}

// advise asks a game that starts from the lowered position, and answers for the scores as they were given.
func (e scoreExcess) advise(
	ctx context.Context, game strategies.Game, question strategies.Question,
) (*strategies.Advice, error) {
	if e.points == 0 {
		return game.Advise(ctx, question)
	}
	if question.Target != nil {
		question.Target = new(*question.Target - e.points)
	}
	question.Opponents = slices.Clone(question.Opponents)
	for i, opponent := range question.Opponents {
		question.Opponents[i] = e.lowerOpponent(opponent)
	}
	advice, err := game.Advise(ctx, question)
	if err != nil {
		return nil, err
	}
	for _, move := range advice.Moves {
		*move.Mean += float64(e.points)
	}
	return advice, nil
}

func (e scoreExcess) lowerOpponent(opponent strategies.Start) strategies.Start {
	if opponent.FinalScore != nil {
		return strategies.Start{FinalScore: new(*opponent.FinalScore - e.points)}
	}
	position := maps.Clone(opponent.Position)
	position[scoreKey] = setting.Value{Number: position[scoreKey].Number - e.points}
	return strategies.Start{Position: position}
}
