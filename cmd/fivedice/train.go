package main

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"fivedice/internal/configfile"
	"fivedice/internal/registry"
	"fivedice/internal/training"
	"fivedice/sim/express"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/store"
	"fivedice/cmd/internal/terminal"
)

const defaultTrainedPlayer = "expert"

type trainCommand struct {
	*console
	rules    configfile.Flags
	training training.Plan
	file     string
	force    bool
	// expertFile is the path of the expert's model that a champion's builds on, if one is named.
	expertFile string
	// began is when the training began, and reported when its progress was last printed.
	began, reported time.Time
}

func newTrain(c *console) *cobra.Command {
	t := &trainCommand{console: c, training: training.Plan{Rounds: 500}}
	command := &cobra.Command{
		Use:   "train express --out FILE",
		Short: "Make a model for expert or champion: for house rules, or for reaching a score",
		Long: `Train a model for Express's expert or champion. A strategy names it with
"model: FILE". The default takes about a minute; the built-in models had
--rounds 5000 or more. Under house rules expert needs none: it trains its own.

A model for champion includes one for expert, whose values it builds on. That is
the one named by --model, or else the built-in one. Under house rules there is
none built in, so one is trained first, which takes about as long again.`,
		Example: `  fivedice train express --set track=6 --out track6.model
  fivedice train express --target 600 --out reach600.model
  fivedice train express --player champion --set track=6 --out champion6.model`,
		Args:      cobra.ExactArgs(1),
		ValidArgs: gameNames(func(game *registry.Catalogue) bool { return game.CannotTrain == "" }),
		RunE:      t.run,
	}
	textFlag(command, &t.file, "out", "FILE", "where to write the model")
	command.Flags().BoolVar(&t.force, "force", false, "replace that file if it exists")
	integerFlag(command, &t.training.Rounds, "rounds", 1, 1_000_000, "the length of the training")
	textFlag(command, &t.training.Player, "player", "NAME", "who the model is for: expert (the default) or champion")
	textFlag(command, &t.expertFile, "model", "FILE", "the expert's model that champion's builds on")
	optionalFlag(command, &t.training.Target, "target", "play for the chance of at least this score")
	seedFlag(command, &t.training.Seed)
	ruleFlags(command, &t.rules)
	c.jsonFlag(command)
	return command
}

// trainedModel is what train prints as JSON.
type trainedModel struct {
	File       string            `json:"file"`
	Rules      string            `json:"rules"`
	HouseRules map[string]string `json:"house_rules,omitempty"`
	Target     *int              `json:"target,omitempty"`
	// Player is left out for expert.
	Player string `json:"player,omitempty"`
}

func (t *trainCommand) run(command *cobra.Command, args []string) error {
	table, err := configfile.NewTable(args[0], t.rules, nil)
	if err != nil {
		return err
	}
	game := table.Game
	if err := t.readExpertModel(command); err != nil {
		return err
	}
	if err := t.check(game.Catalogue()); err != nil {
		return err
	}

	t.began = time.Now()
	t.training.OnRound = func(done int) { t.showProgress(done, time.Now()) }
	t.notices.Start("rounds", 0, int64(t.training.Rounds))
	model, err := training.Express(command.Context(), *game.RuleSet().(*express.Rules), t.training)
	t.notices.Stop()
	if err != nil && command.Context().Err() == nil {
		// Only an interrupt or an unsuitable --model makes a training fail.
		return refuse("--model: %v", err)
	}
	if err != nil {
		return err
	}
	if err := t.save(model); err != nil {
		return err
	}

	rules := game.RuleSet()
	trained := trainedModel{File: t.file, Rules: rules.Name(), HouseRules: rules.HouseRules(), Target: t.training.Target}
	player := cmp.Or(t.training.Player, defaultTrainedPlayer)
	if player != defaultTrainedPlayer {
		trained.Player = player
	}
	return show(t.console, trained, func(out *terminal.Terminal) {
		out.Say("Trained for %s. To play with it:", answer.Heading(game.Catalogue().Name, trained.Rules, trained.HouseRules))
		out.Line(fmt.Sprintf("  - {play: %s, model: %q}", player, t.file))
	})
}

func (t *trainCommand) readExpertModel(command *cobra.Command) error {
	if !command.Flags().Changed("model") {
		return nil
	}
	model, err := configfile.ReadModel(t.expertFile)
	t.training.ExpertModel = model
	return asInput(err)
}

// check finds, before minutes of training, whatever would keep the model from being made or saved.
func (t *trainCommand) check(catalogue *registry.Catalogue) error {
	if catalogue.CannotTrain != "" {
		return refuse("%s", catalogue.CannotTrain)
	}
	if t.file == "" {
		return refuse("train needs --out FILE, where to write the model")
	}
	destination, err := t.destination()
	if err != nil {
		return err
	}
	if err := t.training.Check(); err != nil {
		return asInput(err)
	}
	if err := store.Probe(filepath.Dir(destination)); err != nil {
		return fmt.Errorf("cannot write %s: %w", t.file, err)
	}
	return nil
}

// destination returns the path to write, which for a symbolic link is that of its target. It refuses
// to replace a file without --force, and anything else, such as a device, even with it.
func (t *trainCommand) destination() (string, error) {
	if _, err := os.Lstat(t.file); errors.Is(err, fs.ErrNotExist) {
		return t.file, nil
	}
	info, err := os.Stat(t.file)
	isBrokenLink := errors.Is(err, fs.ErrNotExist)
	switch {
	case err != nil && !isBrokenLink:
		return "", err
	case !isBrokenLink && !info.Mode().IsRegular():
		return "", refuse("%s is not an ordinary file; choose another name", t.file)
	case !t.force:
		return "", refuse("%s exists; choose another name, or replace it with --force", t.file)
	case isBrokenLink:
		return t.file, nil
	}
	return filepath.EvalSymlinks(t.file)
}

// save writes the model. Training takes minutes, in which a file of its name may have appeared. That file
// is left alone, and the model goes beside it.
func (t *trainCommand) save(model []byte) error {
	destination, refusal := t.destination()
	if refusal == nil {
		return store.WriteFile(destination, model)
	}
	beside := fmt.Sprintf("%s.%08x", t.file, crc32.ChecksumIEEE(model))
	if err := createFile(beside, model); err != nil {
		return errors.Join(refusal, err)
	}
	return refuse("%s appeared during the training, so the model is in %s", t.file, beside)
}

// showProgress moves the bar or, where there is none, prints a line: after the first seconds, and then
// at longer intervals.
func (t *trainCommand) showProgress(done int, now time.Time) {
	const firstAfter, thenEvery = 3 * time.Second, 30 * time.Second
	t.notices.Set(int64(done))
	elapsed := now.Sub(t.began)
	if t.notices.live || elapsed < firstAfter || now.Sub(t.reported) < thenEvery {
		return
	}
	t.reported = now
	rounds := t.training.Rounds
	left := elapsed / time.Duration(done) * time.Duration(rounds-done)
	fmt.Fprintf(t.notices, "trained %d of %d rounds; about %v left\n", done, rounds, left.Round(time.Second))
}
