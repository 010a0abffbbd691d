package job

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"fivedice/cmd/internal/answer"
	"fivedice/cmd/internal/chart"
	"fivedice/cmd/internal/markdown"
	"fivedice/cmd/internal/page"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/strategies"
)

const (
	pageFile     = "report.html"
	markdownFile = "report.md"
)

// mainFiles are written for every finished run.
var mainFiles = []string{
	answer.SummaryJSONFile, answer.SummaryCSVFile, "histogram.csv", "histogram.png", "histogram.svg", pageFile, markdownFile,
}

// newResults returns a run that is saved in dir, ready to print. files holds its config.yaml and
// its models, and config is what they say, or nil if they cannot be read.
func newResults(run *store.Run, dir string, files store.Files, config *configfile.Config) *answer.Results {
	results := answer.NewResults(run)
	if config == nil {
		return results
	}
	results.Config = string(config.TextToShare())
	results.Lineup, _ = config.Lineup() // A sweep that is too large to run still has its first and last point.
	results.RepeatCommand = repeatCommand(run, config)
	results.Title = config.Title
	if model := modelForAdvice(config, files); model != "" {
		results.ModelFile = filepath.Join(dir, model)
	}
	return results
}

// draw returns the files of the charts, the page and report.md, and any warnings.
func draw(ctx context.Context, full *answer.Answer) (store.Files, []string, error) {
	files, warnings, err := chart.Files(ctx, full.SavedCharts())
	if err != nil {
		return nil, nil, err
	}
	files[markdownFile] = markdown.Post(full)
	if full.Card != nil {
		if files[store.CardFile], err = page.Card(full.Card); err != nil {
			return nil, nil, err
		}
	}
	files[pageFile], err = page.HTML(full)
	return files, warnings, err
}

// repeatCommand returns the command that plays a run again, from within its folder.
func repeatCommand(run *store.Run, config *configfile.Config) answer.Command {
	command := answer.Command{"fivedice", "run", store.ConfigFile}
	switch {
	case run.Tuning != nil:
		command = answer.Command{"fivedice", "tune", store.ConfigFile}
	case run.Discovery != nil:
		longest := max(run.Discovery.Longest, len(run.Discovery.Lists))
		command = answer.Command{"fivedice", "discover", store.ConfigFile, "--habits", fmt.Sprint(longest)}
	case config.Games != run.Games:
		command = append(command, "--games", fmt.Sprint(run.Games))
	}
	if !run.Shard.IsWhole() {
		command = append(command, "--shard", run.Shard.String())
	}
	if config.HasPrograms() {
		command = append(command, "--allow-exec")
	}
	return command
}

// modelForAdvice returns the name, among a config's files, of the model by which regret and replay
// value moves. It is the first of the strategies' models that can give advice in points, which one
// that plays for a target cannot. The name is empty if there is none.
func modelForAdvice(config *configfile.Config, files store.Files) string {
	lineup, _ := config.Lineup() // A sweep that is too large to run still has its first and last point.
	tried := map[string]bool{"": true}
	for _, strategy := range lineup.Strategies {
		name := nameOfModel(strategy.Model, files)
		if !tried[name] && givesAdvice(config.Game, strategy.Model) {
			return name
		}
		tried[name] = true
	}
	return ""
}

// nameOfModel returns the name of the file that holds a model, or is empty for no model.
func nameOfModel(model []byte, files store.Files) string {
	if model == nil {
		return ""
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if bytes.Equal(files[name], model) {
			return name
		}
	}
	return ""
}

// givesAdvice reports whether advise takes a model under a game's rules. It asks for an estimate,
// since an exact answer would not use the model, and on a short track even the empty sheet has one.
func givesAdvice(game games.Game, model []byte) bool {
	rules := game.RuleSet()
	flags := configfile.Flags{Rules: rules.Name()}
	for key, value := range rules.HouseRules() {
		flags.Set = append(flags.Set, key+"="+value)
	}
	table, err := configfile.NewTable(game.Catalogue().Name, flags, nil)
	if err != nil {
		return false
	}
	defer table.Game.Close()
	_, err = table.Game.Advise(context.Background(), strategies.Question{Models: [][]byte{model}, Estimate: true})
	return err == nil
}
