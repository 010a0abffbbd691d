package main

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/terminal"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/internal/setting"
	"fivedice/strategies"
)

type adviseCommand struct {
	*console
	rules    configfile.Flags
	question strategies.Question
	// opponents and modelFiles hold the text of each --opponent and --model.
	opponents, modelFiles []string
	filled                string
	details               bool
}

func newAdvise(c *console) *cobra.Command {
	a := &adviseCommand{console: c}
	names := gameNames(func(*registry.Catalogue) bool { return true })
	command := &cobra.Command{
		Use:   "advise " + strings.Join(names, "|"),
		Short: "Value a position, and every move in it",
		Long: `Value a position and, given the dice, its moves, best first. If the answer
depends on something that is not given, advise asks for it.

A move is valued by the mean score, unless --target asks for the chance of
reaching a score, or --opponent for the chance of winning. An opponent is a
position as a config's start has it, or {score: N, over: true} once it has
finished. Opponents are taken to play for their own mean.

The answer says whether it is exact or an estimate. Yacht's means are always
exact. Express's are exact for the last 5 fifth-die marks, and for up to 8 where
the position fits in memory. Many chances are exact near the end, as are
most of Yacht's targets. On a terminal, an estimate is shown while exact values
are worked out.`,
		Example: `  fivedice advise yacht --open fives,sixes --upper 50 --dice 12556 --rerolls 1
  fivedice advise yacht --open fives,sixes --upper 50 --score 120 --dice 12556 \
    --opponent '{open: [choice, yacht], upper: 55, score: 150}'
  fivedice advise express --rows 0,0,3,6,8,9,7,5,0,0,0 --fifth 1:7,2:5,6:7 \
    --dice 12446 --target 450`,
		Args:      a.checkArgs,
		ValidArgs: names,
		RunE:      a.run,
	}
	addPositionFlags(command, games.Catalogues())
	textFlag(command, &a.filled, "filled", "BOXES", "yacht: the filled boxes, instead of --open")
	command.Flags().Var(&parsed{kind: "FACES", set: func(text string) error {
		hand, err := configfile.Dice("dice", text)
		a.question.Hand = &hand
		return err
	}}, "dice", "the dice on the table, as 1,2,5,5,6 or 12556")
	optionalFlag(command, &a.question.Rerolls, "rerolls", "yacht: the rerolls left (default all)")
	optionalFlag(command, &a.question.Target, "target", "play for a final score of at least this")
	command.Flags().Var(&parsed{kind: "POSITION", set: a.addOpponent, repeatable: true}, "opponent",
		"play to win against this player; up to three, in the order of play")
	modelsFlag(command, &a.modelFiles)
	command.Flags().BoolVar(&a.question.Estimate, "estimate", false,
		"the expert's or champion's own values, without solving or looking ahead")
	command.Flags().BoolVar(&a.details, "details", false, "print every move, and not only the best")
	ruleFlags(command, &a.rules)
	c.jsonFlag(command)
	return command
}

// gameNames lists the games that pass a test.
func gameNames(passes func(*registry.Catalogue) bool) []string {
	var names []string
	for _, catalogue := range games.Catalogues() {
		if passes(catalogue) {
			names = append(names, catalogue.Name)
		}
	}
	return names
}

// positionFlagName returns the flag for one of the keys of a config's start.
func positionFlagName(key string) string { return strings.ReplaceAll(key, "_", "-") }

// addPositionFlags adds a flag for each position key. Games that share a key share its flag, so they
// must agree on whether it takes a value.
func addPositionFlags(command *cobra.Command, catalogues []*registry.Catalogue) {
	for _, catalogue := range catalogues {
		for _, info := range catalogue.PositionKeys {
			name := positionFlagName(info.Key)
			usage := catalogue.Name + ": " + info.Help
			shared := command.Flags().Lookup(name)
			switch {
			case shared != nil:
				shared.Usage += "; " + usage
			case info.Kind == setting.Flag:
				command.Flags().Bool(name, false, usage)
			default:
				textFlag(command, new(string), name, info.Placeholder, usage)
			}
		}
	}
}

// givenPosition returns the text of each position flag that was given, by key. It refuses one that
// only other games have.
func givenPosition(
	command *cobra.Command, game *registry.Catalogue, catalogues []*registry.Catalogue,
) (map[string]string, error) {
	position := map[string]string{}
	for _, catalogue := range catalogues {
		for _, info := range catalogue.PositionKeys {
			flag := command.Flag(positionFlagName(info.Key))
			if !flag.Changed {
				continue
			}
			if !hasPositionKey(game, info.Key) {
				return nil, refuse("--%s describes a position in %s, not %s", flag.Name, catalogue.Name, game.Name)
			}
			position[info.Key] = flag.Value.String()
		}
	}
	return position, nil
}

func hasPositionKey(game *registry.Catalogue, key string) bool {
	return slices.ContainsFunc(game.PositionKeys, func(info setting.Info) bool { return info.Key == key })
}

func (a *adviseCommand) run(command *cobra.Command, args []string) error {
	// The game comes first, since it says which flags describe a position.
	fromEmptySheet, err := configfile.NewTable(args[0], a.rules, nil)
	if err != nil {
		return err
	}
	catalogue := fromEmptySheet.Game.Catalogue()
	position, err := givenPosition(command, catalogue, games.Catalogues())
	if err != nil {
		return err
	}
	if a.filled != "" {
		if _, isGiven := position[openKey]; isGiven {
			return refuse("--filled and --open say the same thing; give one or the other")
		}
		if strings.ContainsAny(a.filled, "=:") {
			return refuse("--filled takes only the boxes' names, as in ones,choice; their points go in --upper and --score")
		}
		if position[openKey], err = fromEmptySheet.OpenBeside(a.filled); err != nil {
			return err
		}
	}
	a.question.Models, err = readModels(catalogue, a.modelFiles)
	if err != nil {
		return err
	}
	table, err := fromEmptySheet.At(position, a.asksForChance())
	if err != nil {
		return err
	}
	if err := a.readGoal(table); err != nil {
		return err
	}
	advice, err := a.advise(command.Context(), table.Game)
	if err != nil {
		return asInput(err)
	}
	asked := a.asked(table, position)
	write := func(t *terminal.Terminal) { t.Answer(answer.ForAdvice(advice, asked, a.details)) }
	defer a.warnOfTurnsLeft(table)
	return show(a.console, newAnswer(advice, asked), write)
}

// advise answers the question. On a terminal it shows the estimate if the answer keeps the user waiting.
func (a *adviseCommand) advise(ctx context.Context, game games.Game) (*strategies.Advice, error) {
	question := a.question
	var timer *time.Timer
	if a.notices.live {
		question.OnEstimate = func(estimate *strategies.Advice) {
			timer = time.AfterFunc(estimateDelay, func() {
				var text terminal.Terminal
				text.Answer(answer.ForFirstEstimate(estimate))
				text.Line("")
				_, _ = text.WriteTo(a.notices) // The answer itself follows, and reports its own errors.
			})
		}
	}
	advice, err := game.Advise(ctx, question)
	if timer != nil {
		timer.Stop()
	}
	return advice, err
}

// estimateDelay keeps an estimate from being shown when the exact answer is just as quick.
const estimateDelay = 100 * time.Millisecond

// modelsFlag adds --model, which may be given once for each kind of model.
func modelsFlag(command *cobra.Command, paths *[]string) {
	add := func(path string) error {
		if path == "" {
			return errors.New("it needs a value")
		}
		*paths = append(*paths, path)
		return nil
	}
	command.Flags().Var(&parsed{kind: "FILE", set: add, repeatable: true}, "model",
		"express: your own model for estimates; one of each kind")
}

// readModels returns the contents of the files of --model.
func readModels(catalogue *registry.Catalogue, paths []string) ([][]byte, error) {
	if len(paths) > 0 && catalogue.CannotTrain != "" {
		return nil, refuse("--model: %s", catalogue.CannotTrain)
	}
	var models [][]byte
	for _, path := range paths {
		model, err := configfile.ReadModel(path)
		if err != nil {
			return nil, asInput(err)
		}
		models = append(models, model)
	}
	return models, nil
}
