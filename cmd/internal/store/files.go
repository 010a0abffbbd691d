package store

import (
	"os"
	"path/filepath"
	"regexp"
)

// The source files of a results folder. The summaries, the charts and the page are made from them.
const (
	// TallyFile holds a Run.
	TallyFile = "tally.json"
	// SearchFile holds the checkpoint of a search, such as a tuning.
	SearchFile = "search.json"
	// SettingsFile holds a Sweep.
	SettingsFile = "settings.json"
	// ConfigFile holds the experiment, written out in full.
	ConfigFile = "config.yaml"
	// TunedFile holds the winner of a tuning, as a config.
	TunedFile = "tuned.yaml"
	// DiscoveredFile holds the lists of habits that a discovery found, as a config.
	DiscoveredFile = "discovered.yaml"
)

// PostFile holds the results as Markdown. A user's own notes often have the same name. Those are
// never replaced, and the results are written all the same, without this file.
const PostFile = "report.md"

// CardFile holds the list that a discovery advises, as one page to print.
const CardFile = "card.html"

// HoldsGames reports whether a folder has the record of a run, a search or a sweep of rules.
func HoldsGames(dir string) bool {
	return exists(filepath.Join(dir, TallyFile)) || exists(filepath.Join(dir, SearchFile)) || HoldsSweep(dir)
}

// SameFile reports whether two paths lead to one file or folder, which exists.
func SameFile(path, other string) bool {
	info, err := os.Stat(path)
	otherInfo, otherErr := os.Stat(other)
	return err == nil && otherErr == nil && os.SameFile(info, otherInfo)
}

var (
	recordName = regexp.MustCompile(`^(tally|search|settings)(\.previous(-\d+)?)?\.json$`)
	configName = regexp.MustCompile(`^((config|tuned|discovered)\.yaml|kept-\w+\.model)$`)
	reportName = regexp.MustCompile(`^((summary|sweep|tune|discover|explain)\.json|summary\.csv|report\.(html|md)|card\.html)$`)
	chartName  = regexp.MustCompile(`^(histogram(-optimal)?|at-least|differences|effects(-wins)?|regret|parts|race|strength|` +
		`(sweep|target)-\d+(-wins|-target)?(-gain)?|win-(share|differences|by-score)|cross-table|` +
		`rules-(means|effects)(-wins|-target)?|` +
		`(mean-by-|no-penalty-by-)?rows-used|row-(marks|penalty-rate)|fifth-dice|(mean|zero-rate)-by-box)` +
		`\.(csv|png|svg)$`)
)

func isRecord(name string) bool { return recordName.MatchString(name) }

// IsSource reports whether a file of a results folder is a record, a config or a model,
// and so cannot be made again from the others.
func IsSource(name string) bool { return isRecord(name) || configName.MatchString(name) }

// IsChartFile reports whether some run or search draws a chart to a file of this name.
func IsChartFile(name string) bool { return chartName.MatchString(name) }

// IsResultFile reports whether some run or search writes a file of this name to its folder.
func IsResultFile(name string) bool {
	return IsSource(name) || reportName.MatchString(name) || IsChartFile(name)
}
