package store

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	// manifestFile has a line for each file that fivedice wrote: its name, and then its digests.
	manifestFile = ".fivedice"
	// adoptedMark is a line of a format 1 manifest, which says that the list is incomplete.
	adoptedMark = ".adopted"
)

// manifest gives the digests of the files that fivedice wrote, by name. A file has two while it is being
// replaced. It has none if it is a record, which carries its own checksum, or if it was found without one.
type manifest map[string][]string

// origin says whose a file is.
type origin int

const (
	absent origin = iota
	// unchanged is a file as fivedice wrote it.
	unchanged
	// unverified is one of fivedice's files that has no digest, so someone may have edited it.
	unverified
	// edited is one of fivedice's files that someone has changed.
	edited
	// foreign is a file that fivedice did not write.
	foreign
)

func (m manifest) originOf(dir, name string) origin {
	path := filepath.Join(dir, name)
	_, err := os.Lstat(path)
	digests, isListed := m[name]
	switch {
	case err != nil:
		return absent
	case !isListed:
		return foreign
	case isRecord(name):
		return unchanged
	case len(digests) == 0:
		return unverified
	case slices.Contains(digests, FileDigest(path)):
		return unchanged
	}
	return edited
}

// IsEdited reports whether fivedice wrote a file of a folder, and it is known to have changed since.
func IsEdited(dir, name string) bool {
	listed, err := readManifest(dir)
	return err == nil && listed.originOf(dir, name) == edited
}

// IsUnchanged reports whether a file of a folder is as fivedice wrote it.
func IsUnchanged(dir, name string) bool {
	listed, err := readManifest(dir)
	return err == nil && listed.originOf(dir, name) == unchanged
}

func digest(content []byte) string { return fmt.Sprintf("%x", sha256.Sum256(content)) }

// FileDigest returns a hash of an ordinary file's content. It is empty if there is no such file to read.
func FileDigest(path string) string {
	if !isOrdinary(os.Stat(path)) {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return ""
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

func isOrdinary(info fs.FileInfo, err error) bool { return err == nil && info.Mode().IsRegular() }

func readManifest(dir string) (manifest, error) {
	text, err := os.ReadFile(filepath.Join(dir, manifestFile))
	isMissing := errors.Is(err, fs.ErrNotExist)
	if err != nil && !isMissing {
		return nil, err
	}
	listed := manifest{}
	isIncomplete := isMissing && (looksLikeRecord(filepath.Join(dir, TallyFile)) || HoldsSweep(dir))
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		// Listed files get removed, so a manifest may name neither a hidden file nor one elsewhere.
		name := words[0]
		if name == filepath.Base(name) && !strings.HasPrefix(name, ".") {
			listed[name] = words[1:]
		}
		if name == adoptedMark {
			isIncomplete = true
		}
	}
	if isIncomplete {
		return listed, listed.adopt(dir)
	}
	return listed, nil
}

// adopt lists the results in a folder that has lost its manifest, as after `cp dir/*`.
func (m manifest) adopt(dir string) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		name := entry.Name()
		if _, isListed := m[name]; isListed || !IsResultFile(name) {
			continue
		}
		if name != PostFile || looksLikePost(filepath.Join(dir, name)) {
			m[name] = nil
		}
	}
	return err
}

// looksLikePost tells the results in Markdown from a user's notes of the same name.
func looksLikePost(path string) bool {
	const longestPost = 1 << 20
	text, _ := readAtMost(path, longestPost)
	return bytes.Contains(text, []byte("\n## Charts\n")) && bytes.Contains(text, []byte("](histogram"))
}

func (m manifest) text() []byte {
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(m)) {
		text = fmt.Appendln(text, strings.Join(append([]string{name}, m[name]...), " "))
	}
	return text
}
