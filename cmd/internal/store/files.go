package store

import (
	"os"
	"path/filepath"
	"strings"
)

// The source files of a results folder. The summaries, the charts and the page are made from them.
const (
	// TallyFile holds a Run.
	TallyFile = "tally.json"
	// PreviousTallyFile holds a Run that was set aside when its experiment was started afresh.
	PreviousTallyFile = "tally.previous.json"
	// SearchFile holds the checkpoint of a search, such as a tuning.
	SearchFile = "search.json"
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

// SameFile reports whether two paths lead to one file or folder, which exists.
func SameFile(path, other string) bool {
	info, err := os.Stat(path)
	otherInfo, otherErr := os.Stat(other)
	return err == nil && otherErr == nil && os.SameFile(info, otherInfo)
}

// IsSource reports whether a file of a results folder is a record, a config or a model,
// and so cannot be made again from the others.
func IsSource(name string) bool {
	switch name {
	case TallyFile, PreviousTallyFile, SearchFile:
		return true
	}
	extension := filepath.Ext(name)
	return extension == ".yaml" || extension == ".model"
}

// ReadConfigFiles returns a folder's config and the copies of models that are kept beside it.
func ReadConfigFiles(dir string) (Files, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	files := Files{}
	for _, entry := range entries {
		name := entry.Name()
		isKeptModel := strings.HasPrefix(name, "kept-") && strings.HasSuffix(name, ".model")
		if name != ConfigFile && !isKeptModel {
			continue
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		files[name] = content
	}
	return files, nil
}
