// Package store keeps results on disk, in one folder for each experiment.
//
// A folder is locked while it is in use, and every file is written atomically. A manifest lists the
// files that fivedice wrote, each with a digest. No other file is ever replaced or removed, nor is one
// that has been edited. The records from which the other files are made (tally.json and search.json)
// carry a format version and a checksum.
package store

import (
	"bytes"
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

const lockFile = ".lock"

// PreviousDir is the subfolder that takes those of fivedice's files which may have been edited, when
// others take their place.
const PreviousDir = "previous"

// Files holds the contents of some files, by file name.
type Files map[string][]byte

// Folder is a folder that is locked for writing.
type Folder struct {
	// Dir is the folder's path.
	Dir string

	// Preserved names the files that have been moved to PreviousDir.
	Preserved []string

	// Subfolders names those in which the command has runs of its own. Clear leaves them to it.
	Subfolders []string

	lock     *flock.Flock
	manifest manifest
	// savedManifest is the text of the manifest when it was last written.
	savedManifest []byte
}

// Open creates a folder if need be, locks it, and makes sure that it can be written to.
// The caller must close it.
func Open(dir string) (*Folder, error) {
	cannotWrite := func(err error) error { return fmt.Errorf("cannot write results to %s: %w", dir, err) }
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, cannotWrite(err)
	}
	lock, locked, err := tryLock(filepath.Join(dir, lockFile))
	f := &Folder{Dir: dir, lock: lock}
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
	var err error
	f.manifest, err = readManifest(f.Dir)
	if err != nil {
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

func (f *Folder) originOf(name string) origin { return f.manifest.originOf(f.Dir, name) }

// Has reports whether the folder holds a file of this name that fivedice wrote.
func (f *Folder) Has(name string) bool {
	origin := f.originOf(name)
	return origin != absent && origin != foreign
}

// Check refuses if writing any of these files would replace one that is the user's.
func (f *Folder) Check(names ...string) error {
	for _, name := range names {
		if reason := f.WhyKept(name); reason != "" {
			return Refuse("%s, so it will not be replaced; move it, or choose another folder", reason)
		}
	}
	return nil
}

// WhyKept says what makes a file the user's, as in "DIR/report.md has been edited". It is empty if
// the file may be written.
func (f *Folder) WhyKept(name string) string {
	switch f.originOf(name) {
	case foreign:
		return f.path(name) + " was not written by fivedice"
	case edited:
		return f.path(name) + " has been edited"
	default:
		return ""
	}
}

// Write writes each file atomically. If Check refuses any of them, it writes none. If some are in
// use, it writes the others, and returns ErrInUse.
func (f *Folder) Write(files Files) error {
	names := slices.Sorted(maps.Keys(files))
	if err := f.Check(names...); err != nil {
		return err
	}
	// The manifest goes first, with both digests, so that a crash cannot make a file of ours look edited.
	for _, name := range names {
		if err := f.announce(name, files[name]); err != nil {
			return err
		}
	}
	if err := f.saveManifest(); err != nil {
		return err
	}
	var inUse error
	for _, name := range names {
		err := f.replace(name, files[name])
		if errors.Is(err, ErrInUse) {
			inUse = errors.Join(inUse, err)
		} else if err != nil {
			return err
		}
	}
	return errors.Join(inUse, f.saveManifest())
}

// announce lists a file that is about to be written.
func (f *Folder) announce(name string, content []byte) error {
	if isRecord(name) {
		f.manifest[name] = nil
		return nil
	}
	newDigest := digest(content)
	if f.originOf(name) == unverified && FileDigest(f.path(name)) != newDigest {
		if err := f.preserve(name); err != nil {
			return err
		}
	}
	f.manifest[name] = append(f.manifest[name], newDigest)
	return nil
}

func (f *Folder) replace(name string, content []byte) error {
	if isRecord(name) {
		return writeRecord(f.path(name), content)
	}
	if err := WriteFile(f.path(name), content); err != nil {
		return err
	}
	f.manifest[name] = []string{digest(content)}
	return nil
}

// preserve moves a file into PreviousDir.
func (f *Folder) preserve(name string) error {
	if err := os.MkdirAll(f.path(PreviousDir), 0o777); err != nil {
		return err
	}
	f.Preserved = append(f.Preserved, name)
	return os.Rename(f.path(name), unusedPath(filepath.Join(f.Dir, PreviousDir, name)))
}

// SetAside copies a record to a file of its own, such as tally.previous.json, and returns that file's
// name. It replaces no earlier copy. The name is empty if the folder has no such record.
func (f *Folder) SetAside(record string) (string, error) {
	content, err := readRecord(f.path(record))
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	name := filepath.Base(unusedPath(f.path(strings.TrimSuffix(record, ".json") + ".previous.json")))
	return name, f.Write(Files{name: content})
}

// unusedPath returns the path or, if that is taken, the like with a number, as in tally.previous-2.json.
func unusedPath(path string) string {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for number := 2; exists(path); number++ {
		path = fmt.Sprintf("%s-%d%s", stem, number, extension)
	}
	return path
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// KeepOnly removes each of fivedice's files for which keep returns false, unless it has been edited.
func (f *Folder) KeepOnly(keep func(name string) bool) error {
	for name := range f.manifest {
		if keep(name) {
			continue
		}
		// A file that is in use cannot be removed. It stays listed, so that a later write can replace it.
		switch f.originOf(name) {
		case unchanged:
			_ = remove(f.path(name))
			_ = remove(f.path(name) + pendingSuffix)
		case unverified:
			_ = f.preserve(name)
		}
		if !exists(f.path(name)) {
			delete(f.manifest, name)
		}
	}
	return f.saveManifest()
}

// Clear removes all of fivedice's files, but for those that have been edited. Those of a sweep's settings go too.
func (f *Folder) Clear() error {
	if err := f.clearSettings(); err != nil {
		return err
	}
	return f.KeepOnly(func(string) bool { return false })
}

func (f *Folder) saveManifest() error {
	text := f.manifest.text()
	if text != nil && bytes.Equal(text, f.savedManifest) {
		return nil
	}
	if err := WriteFile(f.path(manifestFile), text); err != nil {
		return err
	}
	f.savedManifest = text
	return nil
}
