package main

import (
	"errors"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/terminal"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/internal/review"
)

type reviewCommand struct {
	*console
	modelFile string
	chartDir  string
}

func newReview(c *console) *cobra.Command {
	r := &reviewCommand{console: c}
	command := &cobra.Command{
		Use:   "review FILE",
		Short: "Go through a game that you wrote down, and split its score into luck and skill",
		Long: `Show the best move and the loss at each step of a written game, and split its
score into luck and skill. The game may be unfinished. It takes rules and start
as a config does, and - reads it from standard input.

  game: yacht
  turns:
    - {rolls: [12556, 23455, 15556], keeps: [55, 55], box: fives}
    - {rolls: [12346, 23456], keeps: [none], box: large straight}

  game: express
  turns:
    - {dice: 12446, fifth: 2, sums: [7, 8]}`,
		Example: `  fivedice review game.yaml
  fivedice review game.yaml --out results/my-game`,
		Args: cobra.ExactArgs(1),
		RunE: r.run,
	}
	textFlag(command, &r.chartDir, "out", "DIR", "draw the chart into this folder")
	textFlag(command, &r.modelFile, "model", "FILE", "express: a model of your own for estimates")
	c.jsonFlag(command)
	return command
}

func (r *reviewCommand) run(command *cobra.Command, args []string) error {
	game, err := awaitInput(r.console, func() (*games.Written, error) { return r.readGame(args[0]) })
	if err != nil {
		return err
	}
	var modelFiles []string
	if r.modelFile != "" {
		modelFiles = []string{r.modelFile}
	}
	models, err := readModels(game.Game.Catalogue(), modelFiles)
	if err != nil {
		return err
	}
	table, err := game.Review(command.Context(), review.Options{Models: models})
	if err != nil {
		return asInput(err)
	}
	review := table.Players[0]
	err = show(r.console, review, func(t *terminal.Terminal) {
		t.Answer(answer.ForReview(review, r.modelArgument()))
		if r.chartDir == "" {
			t.Note("--out DIR draws this as a chart.")
		}
	})
	if err != nil {
		return err
	}
	charts := func() []*chart.Chart { return []*chart.Chart{answer.ReviewChart(review)} }
	return r.saveCharts(command.Context(), r.chartDir, charts)
}

// readGame reads a written game from a file or, for "-", standard input.
func (r *reviewCommand) readGame(path string) (*games.Written, error) {
	if path == "-" {
		return configfile.ReadWrittenGame("stdin", r.in)
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, refuse("%s is a folder; to look at a game of a run, use `fivedice replay`", path)
	}
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, refuse("%s: there is no such file", path)
	}
	if err != nil {
		return nil, asInput(err)
	}
	defer file.Close()
	return configfile.ReadWrittenGame(path, file)
}

// modelArgument returns the file of --model as another command takes it, or is empty.
func (r *reviewCommand) modelArgument() string {
	if r.modelFile == "" {
		return ""
	}
	return pathArgument(r.modelFile)
}
