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

// GameColumn heads the first column of a games CSV, which holds each game's number.
const GameColumn = "game"

// digestPath returns the path of the hidden file that holds a games CSV's digest. The rows themselves
// cannot be told from a user's own scores, and a mark among them would trip up their readers.
func digestPath(path string) string {
	return filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+manifestFile)
}

// CheckGamesFile refuses a path at which a games CSV would replace anything but an earlier one that nobody
// has edited. It follows symbolic links. An empty file, a pipe or a device has nothing to lose, and so passes.
func CheckGamesFile(path string) error {
	if !holdsData(path) {
		return nil
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	written, err := os.ReadFile(digestPath(target))
	if err != nil || string(written) != FileDigest(target) {
		return Refuse("%s exists, and is not a games CSV as fivedice wrote it; "+
			"move it, choose another name, or replace it with --force", path)
	}
	return nil
}

// holdsData reports whether a path leads to an ordinary file that is not empty.
func holdsData(path string) bool {
	info, err := os.Stat(path)
	return isOrdinary(info, err) && info.Size() > 0
}

// GamesFile takes the rows of a games CSV as they are played.
//
// A pipe or a device gets them at once. For an ordinary file they go to another beside it, which takes
// its place when the run ends. If the file holds earlier rows, that needs a run that has succeeded.
type GamesFile struct {
	file *os.File
	// target is the path of the ordinary file. It is empty for a pipe or a device.
	target  string
	hasRows bool
}

// OpenGamesFile prepares to write a games CSV, whatever the path holds. The caller must call Finish.
func OpenGamesFile(path string) (*GamesFile, error) {
	if !exists(path) {
		return openBeside(path, 0o666)
	}
	// This changes no file that exists, and fails for one that is write-protected.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	earlier, err := file.Stat()
	if !isOrdinary(earlier, err) {
		return &GamesFile{file: file}, err
	}
	defer file.Close()
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	return openBeside(target, earlier.Mode().Perm())
}

func openBeside(target string, permissions fs.FileMode) (*GamesFile, error) {
	// The name is not hidden, since a process that is killed leaves the file behind, and it may be large.
	const randomLetters = 8
	partial := filepath.Join(filepath.Dir(target), "fivedice-"+rand.Text()[:randomLetters]+".partial")
	file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", target, errors.Unwrap(err))
	}
	return &GamesFile{file: file, target: target}, nil
}

func (g *GamesFile) Write(rows []byte) (int, error) {
	g.hasRows = true
	return g.file.Write(rows)
}

// ReplacesFile reports whether the path holds an earlier file, which stays unless the run succeeds.
func (g *GamesFile) ReplacesFile() bool { return holdsData(g.target) }

// Finish closes the file, and puts the rows in their place.
func (g *GamesFile) Finish(succeeded bool) error {
	if g.target == "" {
		return g.file.Close()
	}
	syncErr := g.file.Sync()
	closeErr := g.file.Close()
	err := cmp.Or(syncErr, closeErr)
	if err != nil || !g.hasRows || (g.ReplacesFile() && !succeeded) {
		return errors.Join(err, os.Remove(g.file.Name()))
	}
	if err := os.Rename(g.file.Name(), g.target); err != nil {
		return fmt.Errorf("cannot replace %s, so the rows are in %s: %w", g.target, g.file.Name(), errors.Unwrap(err))
	}
	return WriteFile(digestPath(g.target), []byte(FileDigest(g.target)))
}
