package configfile

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
)

// maxModelBytes is far more than any model takes.
const maxModelBytes = 16 * 1024 * 1024

// ReadModel returns a model file's content, unchecked.
func ReadModel(path string) ([]byte, error) { return readFileUpTo(path, maxModelBytes) }

// savedConfigNames are the names under which a results folder holds configs.
var savedConfigNames = []string{"config.yaml", "tuned.yaml"}

// modelCopyName returns the name of a results folder's copy of the model that a config gives by
// this path.
func modelCopyName(path string) string {
	const hashBytes = 6
	hash := sha256.Sum256([]byte(path))
	return fmt.Sprintf("kept-%x.model", hash[:hashBytes])
}

// readModel returns the path that a node gives, and puts the content of that file in r.models, unless it is there.
func (r *strategyReader) readModel(n *node) (path string, err error) {
	path, err = n.singleLine("a model's path")
	if err != nil || r.models[path] != nil {
		return path, err
	}
	r.models[path], err = r.readModelOrCopy(path)
	return path, n.wrapError(err)
}

// readModelOrCopy chooses between a model and the copy of it that may lie beside the config. A saved
// config has to repeat its run whatever has become of the model, and so takes the copy. Any other
// means the file that it names, but may have been copied from a saved one, and so falls back on the copy.
func (r *strategyReader) readModelOrCopy(path string) ([]byte, error) {
	named, namedErr := ReadModel(r.absolutePath(path))
	if !r.isSaved && !errors.Is(namedErr, fs.ErrNotExist) {
		return named, namedErr
	}
	kept, err := ReadModel(r.absolutePath(modelCopyName(path)))
	if errors.Is(err, fs.ErrNotExist) {
		return named, namedErr
	}
	if err == nil && namedErr == nil && !bytes.Equal(named, kept) {
		r.replacedModels[path] = true
	}
	return kept, err
}

// TrainedExpertFile is the name under which a results folder holds the model that was trained for its house rules.
const TrainedExpertFile = "kept-expert.model"

// UseKeptExpert has a config play with the trained model in a results folder, if that has one for its rules.
func UseKeptExpert(c *Config, dir string) error {
	path := filepath.Join(dir, TrainedExpertFile)
	file, err := ReadModel(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err == nil {
		err = c.Game.KeepExpert(file)
	}
	if err != nil {
		return errorAt(path, noLine, "cannot use the model: %w; delete it to have it trained again", err)
	}
	return nil
}

// builtInModelLabels identifies the built-in models that the config's players use and that the game's Version
// does not cover. Only champion has such a model, so for a config without it there are no labels.
func (c *Config) builtInModelLabels() []string {
	var labels []string
	for _, s := range c.everyone() {
		if checksum := c.Game.BuiltInModelChecksum(s.Spec); checksum != "" {
			labels = append(labels, "built-in model "+checksum)
		}
	}
	return labels
}

// playedModels returns the content of each model that a player uses, by the name of its copy. The player has
// checked it, so no other file that a config names can get into the results.
func (c *Config) playedModels() map[string][]byte {
	files := map[string][]byte{}
	for _, s := range c.everyone() {
		if s.Model != nil {
			files[modelCopyName(s.modelPath)] = s.Model
		}
	}
	return files
}
