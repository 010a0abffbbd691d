package store

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// temporaryPrefix starts the name of a file that is still being written.
const temporaryPrefix = ".fivedice-writing-"

// ErrInUse is the error for a file that cannot be replaced. On Windows, that is any file which another
// program has open.
var ErrInUse = errors.New("another program may have it open")

// Tests replace these, to hold a file open as Windows does.
var (
	rename = os.Rename
	remove = os.Remove
)

// WriteFile replaces a file atomically: after a crash or a full disk, the path holds all of the
// old content or all of the new. It writes a temporary file in the same folder, and renames it.
func WriteFile(path string, data []byte) error {
	temporary := filepath.Join(filepath.Dir(path), temporaryPrefix+rand.Text())
	err := writeNewFile(temporary, data)
	if err == nil {
		err = rename(temporary, path)
	}
	if err == nil {
		return nil
	}
	_ = os.Remove(temporary) // If this fails too, the next Open removes it.

	// The temporary name would mean nothing to the user.
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, pathError.Err)
	}
	return fmt.Errorf("cannot replace %s (%w); %w", path, errors.Unwrap(err), ErrInUse)
}

// writeNewFile creates a file, and returns once its content is on the disk.
func writeNewFile(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	closeErr := file.Close()
	return cmp.Or(err, closeErr)
}

// Probe makes sure that a file can be written in a folder, so that long work can fail at its start.
func Probe(dir string) error {
	file, err := os.CreateTemp(dir, temporaryPrefix)
	if err != nil {
		return errors.Unwrap(err) // Leave out the temporary name.
	}
	_, writeErr := file.WriteString("x")
	closeErr := file.Close()
	removeErr := os.Remove(file.Name())
	return errors.Join(writeErr, closeErr, removeErr)
}
