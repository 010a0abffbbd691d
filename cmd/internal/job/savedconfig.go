package job

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/internal/configfile"
)

// readSavedConfig returns the config of a folder's run and its files, with another title unless that is
// empty. It refuses a config that has been changed since the run. Results can be shown without their
// config, so one that is missing, or that this version cannot play as it was played, is nil.
//
// The folder may be someone else's. So the files are made from what was read and checked, never copied.
func readSavedConfig(dir string, run *store.Run, title string, options *Options) (store.Files, *configfile.Config, error) {
	path := filepath.Join(dir, store.ConfigFile)
	if _, err := os.Stat(path); err != nil {
		return store.Files{}, nil, nil //nolint:nilerr // There is no config to read.
	}
	config, err := configfile.Load(configs.BuiltIns, path, configfile.Flags{})
	if err != nil {
		options.Notice("warning: the saved config cannot be read, so it will not repeat this run: %v", err)
		return store.Files{}, nil, nil
	}
	if !isConfigOf(run, config) {
		if wasChanged(dir, run, config) {
			return nil, nil, changedConfig(dir)
		}
		options.Notice("warning: the version of fivedice that made %s played its config otherwise, "+
			"so the config will not repeat this run", dir)
		return store.Files{}, nil, nil
	}
	if title != "" {
		config.Title = title
	}
	files, err := config.Files()
	return files, config, err
}

// isConfigOf reports whether a config plays a run's games. A search adds its purpose to the identity.
func isConfigOf(run *store.Run, config *configfile.Config) bool {
	return strings.HasPrefix(run.Experiment, config.Identity())
}

// wasChanged reports whether it is an edit, and not another version of fivedice, that keeps a config
// from playing a run's games.
func wasChanged(dir string, run *store.Run, config *configfile.Config) bool {
	if store.IsEdited(dir, store.ConfigFile) {
		return true
	}
	// The folder may have no digest to tell by.
	summary := run.Summary()
	seed := summary.Seed
	if search, _ := run.Search(); search != "" {
		seed-- // Its games are the fresh ones, on the next seed.
	} else if lineup, _ := config.LineupKeeping(strategyNames(run)); !slices.Equal(lineup.Names(), strategyNames(run)) {
		return true
	}
	return config.Seed != seed || config.Game.RuleSet().Name() != summary.Rules
}

func changedConfig(dir string) error {
	return store.Refuse("the config in %s has been changed since the run, so it would play other games; "+
		"undo the change, or move the file", dir)
}
