package store

import (
	"bufio"
	"bytes"
	"cmp"
	"crypto/rand"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
)

// GameColumn heads the first column of a games CSV, which holds each game's number.
const GameColumn = "game"

// CheckGamesFile refuses a path at which a games CSV would replace a file of another kind. It follows
// symbolic links. An empty file, a pipe or a device has nothing to lose, and so passes.
func CheckGamesFile(path string) error {
	if !holdsData(path) {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	if !isGamesCSV(file) {
		return Refuse("%s exists, and is not a games CSV as fivedice wrote it; "+
			"choose another name, or replace it with --force", path)
	}
	return nil
}

// holdsData reports whether a path leads to an ordinary file that is not empty.
func holdsData(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular() && info.Size() > 0
}

// isGamesCSV reports whether a file has a games CSV's header, and below it nothing but rows of
// numbers for consecutive games. It reads to the end, since that is where a user may have added to it.
func isGamesCSV(file io.Reader) bool {
	const longestLine = 4 << 20 // well above the header of the largest experiment
	lines := bufio.NewReaderSize(file, longestLine)
	headerLine, err := lines.ReadSlice('\n')
	if err != nil {
		return false
	}
	header, err := csv.NewReader(bytes.NewReader(headerLine)).Read()
	if err != nil || len(header) < 2 || header[0] != GameColumn {
		return false
	}

	previousGame := int64(0)
	for {
		row, err := lines.ReadSlice('\n')
		onlyNumbers := len(bytes.Trim(row, "0123456789,.e+-\n")) == 0
		if err != nil {
			// A run that was killed may have left part of a row.
			return errors.Is(err, io.EOF) && onlyNumbers && previousGame > 0
		}
		number, _, _ := bytes.Cut(row, []byte(","))
		game, err := strconv.ParseInt(string(number), 10, 64)
		follows := err == nil && (previousGame == 0 || game == previousGame+1)
		columns := bytes.Count(row, []byte(",")) + 1
		if !onlyNumbers || !follows || columns != len(header) {
			return false
		}
		previousGame = game
	}
}

// GamesFile takes the rows of a games CSV as they are played.
//
// Where there is nothing to lose, they go straight to the path, so that a pipe gets them at once and
// an interrupted run leaves those that it has. Otherwise they go to a file beside it, which replaces
// the earlier one only when the run has succeeded.
type GamesFile struct {
	file *os.File
	// replaces is the path of the earlier file, or empty if the rows go straight to their place.
	replaces string
	// isNew is true if the file was made for these rows, and hasRows once it has any.
	isNew   bool
	hasRows bool
}

// OpenGamesFile prepares to write a games CSV, whatever the path holds. The caller must call Finish.
func OpenGamesFile(path string) (*GamesFile, error) {
	_, err := os.Lstat(path)
	isNew := errors.Is(err, fs.ErrNotExist)
	// This changes no file that exists, and fails for one that is write-protected.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return nil, err
	}
	if !holdsData(path) {
		return &GamesFile{file: file, isNew: isNew}, nil
	}
	defer file.Close()

	earlier, err := file.Stat()
	if err != nil {
		return nil, err
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return nil, err
	}
	// The name is not hidden, since a process that is killed leaves the file behind, and it may be large.
	const randomLetters = 8
	partial := filepath.Join(filepath.Dir(target), "fivedice-"+rand.Text()[:randomLetters]+".partial")
	replacement, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_EXCL, earlier.Mode().Perm())
	if err != nil {
		return nil, fmt.Errorf("cannot replace %s: %w", path, err)
	}
	return &GamesFile{file: replacement, replaces: target, isNew: true}, nil
}

func (g *GamesFile) Write(rows []byte) (int, error) {
	g.hasRows = true
	return g.file.Write(rows)
}

// ReplacesFile reports whether the path held an earlier file, which stays unless the run succeeds.
func (g *GamesFile) ReplacesFile() bool { return g.replaces != "" }

// Finish closes the file. If the run has succeeded, it puts the rows in the place of an earlier file.
func (g *GamesFile) Finish(succeeded bool) error {
	if g.ReplacesFile() && succeeded {
		return g.replaceEarlier()
	}
	err := g.file.Close()
	isUseless := g.ReplacesFile() || (g.isNew && !g.hasRows)
	if isUseless {
		return errors.Join(err, os.Remove(g.file.Name()))
	}
	return err
}

func (g *GamesFile) replaceEarlier() error {
	syncErr := g.file.Sync()
	closeErr := g.file.Close()
	if err := cmp.Or(syncErr, closeErr); err != nil {
		return errors.Join(err, os.Remove(g.file.Name()))
	}
	return os.Rename(g.file.Name(), g.replaces)
}
