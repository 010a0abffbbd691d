// Package store keeps results on disk: one folder for an experiment, locked while
// in use, written atomically, and never at the cost of someone else's file.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/gofrs/flock"
)

const (
	lockFile = ".lock"
	// manifestFile lists the files that fivedice wrote, the only ones that it replaces.
	manifestFile = ".fivedice"
	// adoptedMark in a manifest says that it was begun anew, and so lacks the earlier files.
	adoptedMark = ".adopted"
)

// RefusedError says that going on would lose something or trust something wrong.
// The remedy is the user's to choose.
type RefusedError struct{ Reason string }

func (e *RefusedError) Error() string { return e.Reason }

// Refuse returns a RefusedError.
func Refuse(format string, args ...any) error { return &RefusedError{fmt.Sprintf(format, args...)} }

// Files is contents by file name.
type Files map[string][]byte

// Folder is an open results folder.
type Folder struct {
	Dir  string
	lock *flock.Flock
	ours map[string]bool
	// adopted is true for results that lost their manifest, say in copying.
	adopted bool
}

// Open creates and locks a folder, and makes sure that it can be written to.
func Open(dir string) (*Folder, error) {
	f := &Folder{Dir: dir, lock: flock.New(filepath.Join(dir, lockFile), flock.SetPermissions(0o666)), ours: map[string]bool{}}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("cannot write results to %s: %w", dir, err)
	}
	switch locked, err := f.lock.TryLock(); {
	case errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK):
		// Some cluster file systems have no locks. Writes are still atomic.
	case err != nil:
		return nil, fmt.Errorf("cannot write results to %s: %w", dir, err)
	case !locked:
		return nil, fmt.Errorf("another fivedice is using %s; wait for it, or choose another folder with --out", dir)
	}
	manifest, err := os.ReadFile(f.path(manifestFile))
	if errors.Is(err, fs.ErrNotExist) {
		f.adopted, err = looksLikeRecord(f.path(TallyFile)), nil
	}
	for _, name := range strings.Fields(string(manifest)) {
		if f.adopted = f.adopted || name == adoptedMark; name == filepath.Base(name) && name[0] != '.' {
			f.ours[name] = true
		}
	}
	if err == nil {
		err = f.probe()
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot write results to %s: %w", dir, err), f.Close())
	}
	return f, nil
}

// probe removes what a killed run left half written, and tries a write.
func (f *Folder) probe() error {
	entries, err := os.ReadDir(f.Dir)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), temporaryPrefix) {
			err = errors.Join(err, os.Remove(f.path(entry.Name())))
		}
	}
	return errors.Join(err, Probe(f.Dir))
}

// Close releases the folder.
func (f *Folder) Close() error { return f.lock.Close() }

func (f *Folder) path(name string) string { return filepath.Join(f.Dir, name) }

// Check refuses if writing any of these files would replace one that fivedice did not write.
func (f *Folder) Check(names ...string) error {
	for _, name := range names {
		if _, err := os.Lstat(f.path(name)); err == nil && !f.ours[name] && !f.adopted {
			return Refuse("%s was not written by fivedice, so it will not be replaced; move it, or choose another folder", f.path(name))
		}
	}
	return nil
}

// Write writes each file atomically.
func (f *Folder) Write(files Files) error {
	names := slices.Sorted(maps.Keys(files))
	if err := f.Check(names...); err != nil {
		return err
	}
	if slices.ContainsFunc(names, func(name string) bool { return !f.ours[name] }) {
		for _, name := range names {
			f.ours[name] = true
		}
		if err := f.writeManifest(); err != nil {
			return err
		}
	}
	for _, name := range names {
		if err := WriteFile(f.path(name), files[name]); err != nil {
			return err
		}
	}
	return nil
}

// KeepOnly removes the files that fivedice wrote, but for those that pass a test.
func (f *Folder) KeepOnly(keep func(name string) bool) error {
	before := len(f.ours)
	for name := range f.ours {
		if keep(name) {
			continue
		}
		if err := os.Remove(f.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		delete(f.ours, name)
	}
	if len(f.ours) == before {
		return nil
	}
	return f.writeManifest()
}

func (f *Folder) writeManifest() error {
	names := slices.Sorted(maps.Keys(f.ours))
	if f.adopted {
		names = append(names, adoptedMark)
	}
	return WriteFile(f.path(manifestFile), []byte(strings.Join(names, "\n")+"\n"))
}

// Has reports whether the folder holds a file of fivedice's.
func (f *Folder) Has(name string) bool {
	_, err := os.Lstat(f.path(name))
	return err == nil && (f.ours[name] || f.adopted)
}
