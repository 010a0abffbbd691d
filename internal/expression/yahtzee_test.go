package expression_test

import (
	"fivedice/internal/expression"
	yachtgame "fivedice/internal/yacht"
	"fivedice/sim/yacht"
)

func init() {
	expression.OpenYahtzee = func() (expression.Language[yacht.Turn], *yacht.Rules) {
		setup, err := yachtgame.Definition.Open("yahtzee", nil, nil)
		if err != nil {
			panic(err)
		}
		return expression.LanguageOf(&yachtgame.Definition, setup), setup.RuleSet().(*yacht.Rules)
	}
}
