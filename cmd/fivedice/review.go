package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"reflect"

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
	modelFiles []string
	chartDir   string
}

func newReview(c *console) *cobra.Command {
	r := &reviewCommand{console: c}
	command := &cobra.Command{
		Use:   "review FILE...",
		Short: "Go through a game that you wrote down, and split its score into luck and skill",
		Long: `Show the best move and the loss at each step of a written game, and split its
score into luck and skill. The game may be unfinished. It takes rules and start
as a config does, and - reads it from standard input. Several players are judged
by their chance of winning. Several files give a line each, and the average loss
by kind of decision.

  game: yacht
  turns:
    - {rolls: [12556, 23455, 15556], keeps: [55, 55], box: fives}
    - {rolls: [12346, 23456], keeps: [none], box: large straight}

  game: express
  players: [Me, Rival]
  turns:
    - {player: Me, dice: 12446, sums: [7, 8]}
    - {player: Rival, sums: [[1, 2], [4, 4]]}`,
		Example: `  fivedice review game.yaml
  fivedice review game.yaml --out results/my-game
  fivedice review games/*.yaml`,
		Args: cobra.MinimumNArgs(1),
		RunE: r.run,
	}
	textFlag(command, &r.chartDir, "out", "DIR", "draw the charts into this folder")
	modelsFlag(command, &r.modelFiles)
	c.jsonFlag(command)
	return command
}

func (r *reviewCommand) run(command *cobra.Command, args []string) error {
	if len(args) > 1 && r.chartDir != "" {
		return refuse("--out draws one game; name one file, or leave it out")
	}
	files, err := r.reviewFiles(command.Context(), args)
	if err != nil {
		return err
	}
	if len(files) > 1 {
		return r.showFiles(files)
	}
	table := files[0].Table
	var models []string
	for _, path := range r.modelFiles {
		models = append(models, pathArgument(path))
	}
	write := func(a *answer.Answer) func(*terminal.Terminal) {
		return func(t *terminal.Terminal) {
			t.Answer(a)
			if r.chartDir == "" {
				t.Note("--out DIR draws this as a chart.")
			}
		}
	}
	if alone := table.Players[0]; len(table.Players) == 1 {
		err = show(r.console, alone, write(answer.ForReview(alone, models)))
	} else {
		err = show(r.console, table, write(answer.ForTable(table, models)))
	}
	if err != nil {
		return err
	}
	return r.saveCharts(command.Context(), r.chartDir, func() []*chart.Chart { return answer.TableCharts(table) })
}

// reviewFiles reads every file before it values any, so that a slip in the last one is found at once.
func (r *reviewCommand) reviewFiles(ctx context.Context, paths []string) ([]answer.ReviewedFile, error) {
	var all []*games.Written
	for _, path := range paths {
		written, err := awaitInput(r.console, func() (*games.Written, error) { return r.readGame(path) })
		if err != nil {
			return nil, err
		}
		// Games under the same rules and from the same position share what is solved.
		for _, earlier := range all {
			if games.SameRules(earlier.Game.RuleSet(), written.Game.RuleSet()) &&
				reflect.DeepEqual(earlier.Game.Position(), written.Game.Position()) {
				written.Game = earlier.Game
				break
			}
		}
		all = append(all, written)
	}
	var files []answer.ReviewedFile
	for i, written := range all {
		models, err := readModels(written.Game.Catalogue(), r.modelFiles)
		if err != nil {
			return nil, err
		}
		table, err := written.Review(ctx, review.Options{Models: models})
		if err != nil {
			return nil, asInput(fmt.Errorf("%s: %w", paths[i], err))
		}
		all[i] = nil // What only this game needed can be collected.
		files = append(files, answer.ReviewedFile{Path: paths[i], Table: table})
	}
	return files, nil
}

// showFiles prints several reviews. As JSON, each is a line with the keys of its own review, and its file.
func (r *reviewCommand) showFiles(files []answer.ReviewedFile) error {
	if !r.json {
		return r.print(func(t *terminal.Terminal) { t.Answer(answer.ForReviewedFiles(files)) })
	}
	type player struct {
		File string `json:"file,omitempty"`
		*review.Review
		Kinds []answer.KindOfMistake `json:"kinds"`
	}
	type table struct {
		File string `json:"file"`
		*review.Table
		Players []player `json:"players"`
	}
	lines := json.NewEncoder(r.out)
	for _, file := range files {
		var players []player
		for _, reviewed := range file.Table.Players {
			players = append(players, player{Review: reviewed, Kinds: answer.KindsOfMistake(reviewed.Moves)})
		}
		var err error
		if len(players) == 1 {
			players[0].File = file.Path
			err = lines.Encode(players[0])
		} else {
			err = lines.Encode(table{File: file.Path, Table: file.Table, Players: players})
		}
		if err != nil {
			return err
		}
	}
	return nil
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
