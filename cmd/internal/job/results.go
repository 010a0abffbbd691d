package job

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"fivedice/cmd/internal/report"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
	"fivedice/internal/games"
	"fivedice/strategies"
)

// modelFlag is the flag with which advise takes a model.
const modelFlag = "--model"

// newResults returns a run that is saved in dir, ready to print. files holds its config.yaml and
// its models, and config is what they say, or nil if they cannot be read.
func newResults(run *store.Run, dir string, files store.Files, config *configfile.Config) *report.Results {
	if config == nil {
		return report.NewResults(run, nil)
	}
	results := report.NewResults(run, config.TextToShare())
	results.RepeatCommand = repeatCommand(run, config)
	results.Title = config.Title
	if model := modelForAdvice(config, files); model != "" {
		results.AdviseFlags = []string{modelFlag, filepath.Join(dir, model)}
	}
	return results
}

// seenFromFolder returns a copy of the results whose commands are to be run in the results folder.
// What is saved there must not depend on where the folder lies, since it may be moved.
func seenFromFolder(results *report.Results) *report.Results {
	inside := *results
	inside.AdviseFlags = slices.Clone(results.AdviseFlags)
	if i := slices.Index(inside.AdviseFlags, modelFlag); i >= 0 {
		inside.AdviseFlags[i+1] = filepath.Base(inside.AdviseFlags[i+1])
	}
	return &inside
}

// repeatCommand returns the command that plays a run again, from within its folder.
func repeatCommand(run *store.Run, config *configfile.Config) string {
	command := "fivedice run " + store.ConfigFile
	if run.Tuning != nil {
		command = "fivedice tune " + store.ConfigFile
	}
	if run.Discovery != nil {
		command = fmt.Sprintf("fivedice discover %s --habits %d", store.ConfigFile, len(run.Discovery.Lists))
	}
	if search, _ := run.Search(); search == "" && config.Games != run.Games {
		command += fmt.Sprint(" --games ", run.Games)
	}
	if !run.Shard.IsWhole() {
		command += " --shard " + run.Shard.String()
	}
	if config.HasPrograms() {
		command += " --allow-exec"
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
