// Package store keeps results on disk, in one folder for each experiment.
//
// A folder is locked while it is in use, and every file is written atomically. A manifest lists
// the files that fivedice wrote; no other file is ever replaced or removed. The records from which
// the other files are made (tally.json and search.json) carry a format version and a checksum.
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
	// manifestFile lists the files that fivedice wrote, one on a line.
	manifestFile = ".fivedice"
	// adoptedMark is a line of the manifest that stores Folder.adopted.
	adoptedMark = ".adopted"
)

// Files holds the contents of some files, by file name.
type Files map[string][]byte

// Folder is a folder that is locked for writing.
type Folder struct {
	// Dir is the folder's path.
	Dir string

	lock *flock.Flock
	// written is the set of names in the manifest.
	written map[string]bool
	// adopted is true for a folder that was found with results but no manifest, as after `cp dir/*`.
	// Nothing says which of its files fivedice wrote, so any of them but PostFile may be replaced.
	adopted bool
}

// Open creates a folder if need be, locks it, and makes sure that it can be written to.
// The caller must close it.
func Open(dir string) (*Folder, error) {
	cannotWrite := func(err error) error { return fmt.Errorf("cannot write results to %s: %w", dir, err) }
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, cannotWrite(err)
	}
	lock, locked, err := tryLock(filepath.Join(dir, lockFile))
	f := &Folder{Dir: dir, lock: lock, written: map[string]bool{}}
	switch {
	case errors.Is(err, errors.ErrUnsupported), errors.Is(err, syscall.ENOLCK):
		// Some cluster file systems have no locks. Writes are still atomic there.
	case err != nil:
		return nil, cannotWrite(err)
	case !locked:
		return nil, fmt.Errorf(
			"another fivedice is using %s; wait for it, or choose another folder with --out", dir)
	}
	if err := f.prepare(); err != nil {
		return nil, errors.Join(cannotWrite(err), f.Close())
	}
	return f, nil
}

// tryLock opens a lock file for writing, since NFSv4 gives no exclusive lock on any other, and locks it.
func tryLock(path string) (lock *flock.Flock, locked bool, err error) {
	lock = flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	locked, err = lock.TryLock()
	if errors.Is(err, fs.ErrPermission) {
		// In a shared folder the file may be another user's. On a local disk, reading it is enough.
		lock = flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDONLY), flock.SetPermissions(0o666))
		locked, err = lock.TryLock()
	}
	return lock, locked, err
}

// prepare readies a folder that has just been locked.
func (f *Folder) prepare() error {
	if err := f.readManifest(); err != nil {
		return err
	}
	if err := f.removeTemporaryFiles(); err != nil {
		return err
	}
	return Probe(f.Dir)
}

// removeTemporaryFiles removes what a killed process left half written.
func (f *Folder) removeTemporaryFiles() error {
	entries, err := os.ReadDir(f.Dir)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), temporaryPrefix) {
			continue
		}
		if err := os.Remove(f.path(entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// Close releases the lock.
func (f *Folder) Close() error { return f.lock.Close() }

func (f *Folder) path(name string) string { return filepath.Join(f.Dir, name) }

func (f *Folder) exists(name string) bool {
	_, err := os.Lstat(f.path(name))
	return err == nil
}

func (f *Folder) owns(name string) bool { return f.written[name] || (f.adopted && name != PostFile) }

// Has reports whether the folder holds a file of this name that fivedice wrote.
func (f *Folder) Has(name string) bool { return f.exists(name) && f.owns(name) }

// HasUsersFile reports whether the folder holds a file of this name that fivedice did not write.
func (f *Folder) HasUsersFile(name string) bool { return f.exists(name) && !f.owns(name) }

// Check refuses if writing any of these files would replace one that fivedice did not write.
func (f *Folder) Check(names ...string) error {
	for _, name := range names {
		if f.HasUsersFile(name) {
			return Refuse("%s was not written by fivedice, so it will not be replaced; "+
				"move it, or choose another folder", f.path(name))
		}
	}
	return nil
}

// Write writes each file atomically. If Check refuses any of them, it writes none.
func (f *Folder) Write(files Files) error {
	names := slices.Sorted(maps.Keys(files))
	if err := f.Check(names...); err != nil {
		return err
	}
	// The manifest goes first, so that a crash cannot leave a file of ours unlisted.
	listed := len(f.written)
	for _, name := range names {
		f.written[name] = true
	}
	if len(f.written) > listed {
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

// KeepOnly removes each file in the manifest for which keep returns false.
func (f *Folder) KeepOnly(keep func(name string) bool) error {
	listed := len(f.written)
	for name := range f.written {
		if keep(name) {
			continue
		}
		if err := os.Remove(f.path(name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		delete(f.written, name)
	}
	if len(f.written) == listed {
		return nil
	}
	return f.writeManifest()
}

// Clear removes every file in the manifest.
func (f *Folder) Clear() error {
	return f.KeepOnly(func(string) bool { return false })
}

func (f *Folder) readManifest() error {
	manifest, err := os.ReadFile(f.path(manifestFile))
	if errors.Is(err, fs.ErrNotExist) {
		f.adopted = looksLikeRecord(f.path(TallyFile))
		return nil
	}
	if err != nil {
		return err
	}
	for _, name := range strings.Fields(string(manifest)) {
		// Listed files get removed, so a manifest may name neither a hidden file nor one elsewhere.
		isPlainName := name == filepath.Base(name) && !strings.HasPrefix(name, ".")
		if isPlainName {
			f.written[name] = true
		}
		if name == adoptedMark {
			f.adopted = true
		}
	}
	return nil
}

func (f *Folder) writeManifest() error {
	lines := slices.Sorted(maps.Keys(f.written))
	if f.adopted {
		lines = append(lines, adoptedMark)
	}
	return WriteFile(f.path(manifestFile), []byte(strings.Join(lines, "\n")+"\n"))
}
