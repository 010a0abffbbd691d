package store

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

const temporaryPrefix = ".fivedice-writing-"

// WriteFile replaces a file so that, whatever happens, it is whole: the old or the new.
func WriteFile(path string, data []byte) error {
	temporary := filepath.Join(filepath.Dir(path), temporaryPrefix+rand.Text())
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		if _, err = file.Write(data); err == nil {
			err = file.Sync()
		}
		if closing := file.Close(); err == nil {
			err = closing
		}
		if err == nil {
			err = os.Rename(temporary, path)
		}
		if err != nil {
			_ = os.Remove(temporary) // The next run clears up if this fails.
		}
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, pathError.Err)
	}
	return err
}

// Probe makes sure that a file can be written in a folder.
func Probe(dir string) error {
	file, err := os.CreateTemp(dir, temporaryPrefix)
	if err != nil {
		return errors.Unwrap(err)
	}
	_, err = file.WriteString("x")
	return errors.Join(err, file.Close(), os.Remove(file.Name()))
}
