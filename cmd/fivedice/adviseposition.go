package main

import (
	"fmt"
	"maps"
	"strconv"
	"strings"

	"fivedice/cmd/internal/answer"
	"fivedice/internal/configfile"
	"fivedice/internal/setting"
	"fivedice/strategies"
)

// This file says which position an answer is for.

// positionAdvice is what advise prints as JSON.
type positionAdvice struct {
	*strategies.Advice
	// Position has the flags that describe the player's sheet and dice.
	Position string `json:"position"`
}

func newAnswer(advice *strategies.Advice, asked answer.Asked) positionAdvice {
	var flags []string
	for _, fact := range asked.Position {
		separator := " "
		if fact.Key == yachtMadeKey {
			separator = "="
		}
		flags = append(flags, "--"+positionFlagName(fact.Key)+separator+fact.Value)
	}
	return positionAdvice{Advice: advice, Position: strings.Join(flags, " ")}
}

// asked describes the question. flags has the player's own position, as it was typed.
func (a *adviseCommand) asked(table *configfile.Table, flags map[string]string) answer.Asked {
	// What was left out has no bearing on the answer, and so is not shown as if it were known.
	given := table.Game.Position()
	maps.DeleteFunc(given, func(key string, _ setting.Value) bool {
		_, isGiven := flags[key]
		return !isGiven
	})
	settings := table.Game.Catalogue().PositionKeys
	asked := answer.Asked{Question: a.question, Position: factsOf(given, settings), SheetIsEmpty: len(given) == 0}
	if score, isGiven := given[scoreKey]; isGiven {
		asked.ScoreSoFar = &score.Number
	}
	if a.question.Hand != nil {
		asked.Position = append(asked.Position, answer.Fact{Key: "dice", Value: a.question.Hand.String()})
	}
	if a.question.Hand != nil && table.Yacht != nil {
		rerolls := table.Yacht.Rolls - 1
		if a.question.Rerolls != nil {
			rerolls = *a.question.Rerolls
		}
		asked.Position = append(asked.Position, answer.Fact{Key: "rerolls", Value: strconv.Itoa(rerolls)})
	}
	for _, opponent := range a.question.Opponents {
		facts := factsOf(opponent.Position, settings)
		if opponent.FinalScore != nil {
			facts = []answer.Fact{{Key: scoreKey, Value: strconv.Itoa(*opponent.FinalScore)}, {Key: "over", Value: "true"}}
		}
		asked.OpponentPositions = append(asked.OpponentPositions, facts)
	}
	return asked
}

func factsOf(position map[string]setting.Value, settings []setting.Info) []answer.Fact {
	var facts []answer.Fact
	for _, info := range settings {
		if value, isGiven := position[info.Key]; isGiven {
			facts = append(facts, answer.Fact{Key: info.Key, Value: flagValue(value, info)})
		}
	}
	return facts
}

// flagValue writes a value as its flag takes it.
func flagValue(value setting.Value, info setting.Info) string {
	switch info.Kind {
	case setting.Number:
		return strconv.Itoa(value.Number)
	case setting.Flag:
		return strconv.FormatBool(value.Flag)
	case setting.Numbered:
		var parts []string
		for number := info.Index.First; number <= info.Index.Last; number++ {
			if info.Index.AsList {
				parts = append(parts, strconv.Itoa(value.ByNumber[number]))
			} else if value.ByNumber[number] != 0 {
				parts = append(parts, fmt.Sprintf("%d:%d", number, value.ByNumber[number]))
			}
		}
		return strings.Join(parts, ",")
	default:
		return strings.Join(value.Words, ",")
	}
}
