package play

import (
	"context"
	"errors"
	"fmt"
	"time"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
	"fivedice/internal/blocks"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/internal/parallel"
	"fivedice/internal/sample"
	"fivedice/sim"
	"fivedice/strategies"
)

const (
	maxTrialGames  = 1_000_000
	maxTrialHabits = 12
	// preparedGames bounds the games that players prepare for, and so the memory of the habits' decision table.
	preparedGames = 100_000
	// trialPace is the least time between replies.
	trialPace = 200 * time.Millisecond
)

// Trial asks what some habits are worth to a built-in player or strategy.
type Trial struct {
	Game   string             `json:"game"`
	Rules  string             `json:"rules"`
	Player string             `json:"player"`
	Habits []strategies.Habit `json:"habits"`
	// Games is how many to play. With 0, the one reply has the form instead.
	Games int64 `json:"games"`
}

// TrialReply has one of its fields.
type TrialReply struct {
	Form    *trialForm    `json:"form,omitempty"`
	Figures *trialFigures `json:"figures,omitempty"`
}

// trialFigures is what the games so far say. It has a verdict and warnings only once all are played: one
// who watches a verdict, and stops at will, would find a gain in any habit.
type trialFigures struct {
	answer.Worth
	Games int64       `json:"games"`
	Chart *drawnChart `json:"chart"`
	// Config plays just these games again.
	Config string `json:"config"`
}

// trials plays one trial at a time, and keeps what was solved for the last one's rules.
type trials struct {
	lock parallel.Lock
	last *configfile.Table
}

func (t *trials) answer(ctx context.Context, trial *Trial, send func(Reply)) error {
	if trial.Games < 0 || trial.Games > maxTrialGames || len(trial.Habits) > maxTrialHabits {
		return fmt.Errorf("a trial has at most %d habits and %s; `fivedice run` takes more",
			maxTrialHabits, answer.Plural(maxTrialGames, "game"))
	}
	table, err := configfile.NewTable(trial.Game, configfile.Flags{Rules: trial.Rules}, nil)
	if err != nil {
		return err
	}
	if trial.Games == 0 {
		form, err := newTrialForm(table, trial.Habits)
		if err == nil {
			send(Reply{Trial: &TrialReply{Form: form}})
		}
		return err
	}
	if len(trial.Habits) == 0 {
		return errors.New("a rule needs a habit")
	}

	if err := t.lock.Acquire(ctx); err != nil {
		return err
	}
	defer t.lock.Release()
	if t.last == nil || !games.SameRules(t.last.Game.RuleSet(), table.Game.RuleSet()) {
		t.last = table
	}
	config, err := t.last.Trial(trial.Player, trial.Habits)
	if err != nil {
		return err
	}
	return trial.play(ctx, config, send)
}

func (t *Trial) play(ctx context.Context, config *configfile.Config, send func(Reply)) error {
	lineup, err := config.Lineup()
	if err != nil {
		return err
	}
	experiment, err := config.Game.Experiment(ctx, lineup, strategies.Options{Games: min(t.Games, preparedGames)})
	if err != nil {
		return err
	}
	tally := experiment.NewTally(config.Seed, 1)
	var due time.Time
	return experiment.Play(ctx, tally, t.Games, blocks.Options{OnBlock: func(*blocks.Block) error {
		_, played := tally.Games()
		if played < t.Games && (played < sample.FewestForInterval || time.Now().Before(due)) {
			return nil
		}
		send(Reply{Trial: &TrialReply{Figures: t.figures(config, tally)}})
		due = time.Now().Add(trialPace)
		return nil
	}})
}

func (t *Trial) figures(config *configfile.Config, tally *sim.Tally) *trialFigures {
	_, config.Games = tally.Games()
	worth := answer.NewResults(&store.Run{Tally: tally}).Worth()
	if config.Games < t.Games {
		worth.Verdict = ""
		worth.Warnings = nil
	}
	return &trialFigures{Worth: worth, Games: config.Games, Chart: draw(worth.Histogram), Config: string(config.TextToShare())}
}
