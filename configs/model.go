package configs

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
)

// maxModelBytes is far more than any model takes.
const maxModelBytes = 16 * 1024 * 1024

// ReadModel returns a model file's content, unchecked.
//
// Deprecated: It serves the flags of the fivedice command. Use [os.ReadFile].
func ReadModel(path string) ([]byte, error) { return readFileUpTo(path, maxModelBytes) }

// modelCopyName returns the name of a results folder's copy of the model that a config gives by
// this path. A config reads that copy if it lies beside it, so a saved config outlives the original.
func modelCopyName(path string) string {
	const hashBytes = 6
	hash := sha256.Sum256([]byte(path))
	return fmt.Sprintf("kept-%x.model", hash[:hashBytes])
}

// readModel returns the path that a node gives, and the content of that file. Each file is read once.
func (r *strategyReader) readModel(n *node) (path string, data []byte, err error) {
	path, err = n.singleLine("a model's path")
	if err != nil {
		return "", nil, err
	}
	if r.models[path] != nil {
		return path, r.models[path], nil
	}
	data, err = readFileUpTo(r.absolutePath(modelCopyName(path)), maxModelBytes)
	if errors.Is(err, fs.ErrNotExist) {
		data, err = readFileUpTo(r.absolutePath(path), maxModelBytes)
	}
	if err != nil {
		return "", nil, n.wrapError(err)
	}
	r.models[path] = data
	return path, data, nil
}
