package strategies

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"fivedice/sim"
	"fivedice/sim/yacht"
	"fivedice/strategies/internal/bot"
	"fivedice/strategies/internal/expression"
	"fivedice/strategies/internal/habit"
	"fivedice/strategies/internal/judge"
	yachtplay "fivedice/strategies/internal/yacht"
	"fivedice/strategies/internal/yacht/solver"
)

// Yacht returns the builder for a Yacht rule set, played from a sheet.
func Yacht(rules yacht.Rules, start yacht.Sheet) (*Builder[yacht.Turn], error) {
	game, err := yacht.NewGame(rules, start)
	if err != nil {
		return nil, err
	}
	return &Builder[yacht.Turn]{
		kit:  &yachtKit{rules: rules, start: start, targets: map[int]*solver.Target{}},
		game: game, catalogue: yachtCatalogue(), rows: yachtplay.Habits, language: expression.Yacht(&rules), random: yachtplay.Random,
	}, nil
}

const (
	// gamesWorthATable is from how many games on it pays to tabulate a strategy's habits.
	gamesWorthATable = 300_000
	// tableBudget bounds the tables of one experiment. Strategies past it work each move out.
	tableBudget = 1 << 30
)

type yachtKit struct {
	rules yacht.Rules
	start yacht.Sheet

	solutions  [2]*solver.Solution // by goal
	targets    map[int]*solver.Target
	tableBytes int
}

func (k *yachtKit) version() string { return "" }

func (k *yachtKit) begin([]Spec) { k.tableBytes = 0 }

func (k *yachtKit) checkHabit(h Habit) error {
	for _, name := range h.Boxes {
		if box, known := yachtplay.BoxNamed(name); !known || !k.rules.Boxes().Has(box) {
			return Unknown("box", name, strings.Split(k.rules.Boxes().String(), ","))
		}
	}
	return nil
}

func (k *yachtKit) check(spec Spec) error {
	if spec.Player != "target" {
		return nil
	}
	if spec.Score == 0 {
		return errors.New("target needs a score to aim at, as in score: 250")
	}
	_, err := k.planTarget(spec.Score)
	return err
}

func (k *yachtKit) planTarget(score int) (*solver.Target, error) {
	if score < 1 || score > habit.MaxScore {
		return nil, fmt.Errorf("a target is 1 to %d, not %d", habit.MaxScore, score)
	}
	if k.targets[score] == nil {
		target, err := solver.PlanTarget(k.rules, k.start, score)
		if err != nil {
			return nil, err
		}
		bytes := target.Bytes()
		for _, other := range k.targets {
			bytes += other.Bytes()
		}
		if bytes > 2*solver.MaxTargetBytes {
			return nil, fmt.Errorf("with %d, the targets of this experiment need %.1f GiB together, and the limit is %d",
				score, float64(bytes)/(1<<30), 2*solver.MaxTargetBytes>>30)
		}
		k.targets[score] = target
	}
	return k.targets[score], nil
}

func (k *yachtKit) solution(ctx context.Context, goal solver.Goal, withMoves bool) (*solver.Solution, error) {
	if s := k.solutions[goal]; s != nil && (s.Table() != nil || !withMoves) {
		return s, nil
	}
	s, err := solver.Solve(ctx, k.rules, k.start, goal, withMoves)
	k.solutions[goal] = s
	return s, err
}

func (k *yachtKit) player(ctx context.Context, o order[yacht.Turn]) (yacht.Player, sim.Traits, error) {
	goal := solver.WholeGame
	if o.Player == "greedy" {
		goal = solver.ThisTurn
	}
	solution, err := k.solution(ctx, goal, true)
	if err != nil {
		return nil, sim.Traits{}, err
	}
	if o.Player == "target" {
		return k.targetPlayer(ctx, o, solution.Table())
	}

	wantExact := o.reach == expression.Dice && o.Sweep == nil && (k.rules.Name() == "clubhouse" || k.rules.Name() == "classic")
	if o.exact != nil {
		wantExact = *o.exact && o.reach <= expression.Upper
	}
	wantExact = wantExact && o.Mistakes == 0

	player, policy := over(solution.Table(), o), solver.Policy(solution.Table())
	bytes := solution.TableBytes(len(o.chain))
	keepTable := o.games >= gamesWorthATable && k.tableBytes+bytes <= tableBudget
	switch {
	case len(o.chain) == 0:
	case o.reach > expression.Dice || len(o.chain) > solver.MaxTableHabits:
		policy = solver.PolicyOf(k.rules, k.start, player)
	case wantExact || keepTable:
		table, err := solution.Tabulate(ctx, o.chain)
		if err != nil {
			return nil, sim.Traits{}, err
		}
		if policy = table; keepTable {
			player, k.tableBytes = table, k.tableBytes+bytes
		}
	}

	var traits sim.Traits
	if wantExact {
		chances, _, err := solver.FinalScores(ctx, policy, false)
		if err != nil {
			return nil, traits, err
		}
		_, mean, _ := chances.Moments()
		traits.Exact = &sim.Exact{Mean: mean, Distribution: chances.Rows()}
	} else if o.Player == "optimal" && len(o.chain) == 0 && o.Mistakes == 0 {
		traits.Exact = &sim.Exact{Mean: float64(k.start.Score()) + solution.ToCome(k.start)}
	}
	return player, traits, nil
}

func (k *yachtKit) targetPlayer(ctx context.Context, o order[yacht.Turn], optimal yacht.Player) (yacht.Player, sim.Traits, error) {
	target, err := k.planTarget(o.Score)
	if err == nil {
		err = target.Solve(ctx)
	}
	if err != nil {
		return nil, sim.Traits{}, err
	}
	traits := sim.Traits{Note: fmt.Sprintf("the best chance of at least %d is exactly %.4f%%", o.Score, 100*target.Chance(k.start))}
	return over(habit.Silently(optimal, target.Narrow), o), traits, nil
}

func (k *yachtKit) program(name string, p Program, options Options) program[yacht.Turn] {
	return bot.New(name, p, bot.Dialect[yacht.Turn, bot.YachtTurn]{
		Game: "yacht", Rules: k.rules.Name(), HouseRules: k.rules.HouseRules(), View: bot.ViewYacht, Draw: yachtplay.Random,
	}, options.Log)
}

func (k *yachtKit) modelForMean([]Spec) []byte { return nil }

func (k *yachtKit) checkJudge([]Spec) error { return nil }

func (k *yachtKit) judge(ctx context.Context, _ []Spec) (*judge.Judge[yacht.Turn], error) {
	solution, err := k.solution(ctx, solver.WholeGame, true)
	if err != nil {
		return nil, err
	}
	return &judge.Judge[yacht.Turn]{
		Name: "optimal", Best: solution.Table(), Classify: yachtplay.Classify, Describe: (*yacht.Turn).Describe,
		Values: func(_ context.Context, t *yacht.Turn, values *[64]float64) error {
			solution.Values(t, values)
			return nil
		},
	}, nil
}
