package strategies

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"fivedice/sim"
	"fivedice/sim/express"
	"fivedice/strategies/internal/bot"
	expressplay "fivedice/strategies/internal/express"
	"fivedice/strategies/internal/express/endgame"
	"fivedice/strategies/internal/express/expert"
	"fivedice/strategies/internal/expression"
	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/judge"
)

// Express returns the builder for a rule set of Can't Stop Express, played from a sheet.
func Express(rules express.Rules, start express.Sheet) (*Builder[express.Turn], error) {
	game, err := express.NewGame(rules, start)
	if err != nil {
		return nil, err
	}
	return &Builder[express.Turn]{
		kit:  &expressKit{rules: rules, start: start, models: map[[sha256.Size]byte]*expert.Model{}},
		game: game, catalogue: expressCatalogue(), rows: expressplay.Habits, language: expression.Express, random: expressplay.Random,
	}, nil
}

type expressKit struct {
	rules express.Rules
	start express.Sheet

	models   map[[sha256.Size]byte]*expert.Model
	solution *endgame.Solution
	// sharing is true in an experiment with enough variants of the expert to share its games.
	sharing bool
}

func (k *expressKit) version() string {
	if m, err := k.model(nil); err == nil {
		return " " + m.Checksum()
	}
	return ""
}

// mayFollow reports whether a strategy can share the games of the built-in expert.
func mayFollow(spec Spec) bool {
	return spec.Player == "expert" && spec.Model == nil && len(spec.Habits) <= 1 && !hasExpression(spec)
}

func (k *expressKit) begin(specs []Spec) {
	const fewestToPay = 3
	k.sharing = len(slices.DeleteFunc(slices.Clone(specs), func(s Spec) bool { return !mayFollow(s) })) >= fewestToPay
}

func (k *expressKit) checkHabit(Habit) error { return nil }

func (k *expressKit) check(spec Spec) error {
	switch spec.Player {
	case "expert":
		_, err := k.model(spec.Model)
		return err
	case "optimal":
		return endgame.Check(&k.rules, &k.start)
	}
	var features []string
	for _, f := range expressplay.Features {
		features = append(features, f.Name)
	}
	const largestWeight = 1e9
	for _, name := range slices.Sorted(maps.Keys(spec.Weights)) {
		if !slices.Contains(features, name) {
			return Unknown("feature", name, features)
		}
		if weight := spec.Weights[name]; !(math.Abs(weight) <= largestWeight) {
			return fmt.Errorf("the weight of %s must be within ±%g, not %v", name, largestWeight, weight)
		}
	}
	return nil
}

// ruleFlags returns the flags that select a rule set.
func ruleFlags(rules express.Rules) string {
	flags, house := []string{"--rules " + rules.Name()}, rules.HouseRules()
	for _, key := range slices.Sorted(maps.Keys(house)) {
		flags = append(flags, "--set "+key+"="+house[key])
	}
	return strings.Join(flags, " ")
}

// model returns the model in a file's content or, for none, the built-in one.
func (k *expressKit) model(file []byte) (*expert.Model, error) {
	key := sha256.Sum256(file)
	if m := k.models[key]; m != nil {
		return m, nil
	}
	train := fmt.Sprintf("fivedice train express %s --out my.model", ruleFlags(k.rules))
	m, shipped := expert.Shipped(k.rules)
	if file != nil {
		var err error
		if m, err = expert.Decode(file); err != nil {
			return nil, fmt.Errorf("cannot use the model: %w", err)
		}
		if m.Rules() != k.rules {
			return nil, fmt.Errorf("the model was trained for other rules (%s); make one for these with `%s`", ruleFlags(m.Rules()), train)
		}
	} else if !shipped {
		return nil, fmt.Errorf("expert has no built-in model for house rules; make one with `%s`, and name it as the model", train)
	}
	k.models[key] = m
	return m, nil
}

// meanModel is model for uses that need values in points.
func (k *expressKit) meanModel(file []byte) (*expert.Model, error) {
	m, err := k.model(file)
	if err == nil && m.Objective().Chance {
		return nil, errors.New("the model plays for a target, so it cannot value moves in points; use one trained for the mean")
	}
	return m, err
}

func (k *expressKit) modelForMean(specs []Spec) []byte {
	for _, spec := range specs {
		if _, err := k.meanModel(spec.Model); err == nil && spec.Model != nil {
			return spec.Model
		}
	}
	return nil
}

func (k *expressKit) solve(ctx context.Context) (*endgame.Solution, error) {
	if k.solution == nil {
		solution, err := endgame.Solve(ctx, k.rules, k.start)
		if err != nil {
			return nil, err
		}
		k.solution = solution
	}
	return k.solution, nil
}

func (k *expressKit) player(ctx context.Context, o order[express.Turn]) (base express.Player, traits sim.Traits, err error) {
	switch o.Player {
	case "greedy":
		base = expressplay.Greedy
	case "weighted":
		base = expressplay.Weighted(o.Weights)
	case "expert":
		if base, err = k.model(o.Model); k.sharing && mayFollow(o.Spec) {
			return habit.Following(base, o.chain), traits, err
		}
	case "optimal":
		if base, err = k.solve(ctx); err == nil && len(o.chain) == 0 && o.Mistakes == 0 {
			traits.Exact = &sim.Exact{Mean: k.solution.Value, ErrorBound: k.solution.ErrorBound}
		}
	}
	return over(base, o), traits, err
}

func (k *expressKit) program(name string, p Program, options Options) program[express.Turn] {
	return bot.New(name, p, bot.Dialect[express.Turn, bot.ExpressTurn]{
		Game: "express", Rules: k.rules.Name(), HouseRules: k.rules.HouseRules(), View: bot.ViewExpress, Draw: expressplay.Random,
	}, options.Log)
}

func (k *expressKit) solvable() bool { return endgame.Check(&k.rules, &k.start) == nil }

func (k *expressKit) checkJudge(specs []Spec) error {
	if k.solvable() {
		return nil
	}
	_, err := k.meanModel(k.modelForMean(specs))
	return err
}

func (k *expressKit) judge(ctx context.Context, specs []Spec) (*judge.Judge[express.Turn], error) {
	j := &judge.Judge[express.Turn]{Classify: expressplay.Classify, Describe: (*express.Turn).Describe}
	if k.solvable() {
		s, err := k.solve(ctx)
		j.Name, j.Best, j.Values = "optimal", s, s.Values
		return j, err
	}
	m, err := k.meanModel(k.modelForMean(specs))
	j.Name, j.Best, j.Values = "expert", m, func(_ context.Context, t *express.Turn, values *[64]float64) error {
		m.Values(t, values)
		return nil
	}
	return j, err
}
