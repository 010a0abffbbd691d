package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// recordFormat is the version of tally.json and search.json.
const recordFormat = 1

// maxRecordBytes is well above the size of the largest experiment's record.
const maxRecordBytes = 256 << 20

// envelope is the file of a record: its JSON, with a format version and a checksum.
type envelope struct {
	Format   int             `json:"format"`
	Checksum string          `json:"checksum"`
	Content  json.RawMessage `json:"content"`
}

// checksum ignores white space, so a record survives being reindented or given other line ends.
// It is empty for content that is not JSON.
func checksum(content []byte) string {
	var compact bytes.Buffer
	if err := json.Compact(&compact, content); err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(compact.Bytes()))
}

// Seal returns the file of a record: its JSON, with the format version and a checksum.
func Seal[T any](record *T) ([]byte, error) {
	content, err := json.Marshal(record)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(envelope{Format: recordFormat, Checksum: checksum(content), Content: content})
	if err != nil {
		return nil, err
	}
	return append(data, '\n'), nil
}

// Unseal checks and decodes what Seal returned. Its errors are worded to follow a file's name.
func Unseal[T any](data []byte) (*T, error) {
	var sealed envelope
	err := json.Unmarshal(data, &sealed)
	switch {
	case sealed.Format > recordFormat: // This comes first, since a newer envelope may not decode.
		return nil, fmt.Errorf("has format %d, and this fivedice reads up to %d; use a newer fivedice",
			sealed.Format, recordFormat)
	case err != nil, sealed.Format != recordFormat, len(sealed.Content) == 0:
		return nil, errors.New("is damaged or cut short")
	case sealed.Checksum != checksum(sealed.Content):
		return nil, errors.New("is damaged: its checksum does not match")
	}
	record := new(T)
	if err := json.Unmarshal(sealed.Content, record); err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	return record, nil
}

// Read returns the record in a folder's file, or nil if there is no such file.
// Any error is a RefusedError.
func Read[T any](dir, name string) (*T, error) {
	path := filepath.Join(dir, name)
	data, err := readRecord(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil //nolint:nilnil // An empty folder is the usual case, not a fault.
	}
	if err != nil {
		return nil, Refuse("%v", err)
	}
	record, err := Unseal[T](data)
	if err != nil {
		return nil, Refuse("%s %v", path, err)
	}
	return record, nil
}

// pendingSuffix ends the name of a record that could not take the place of its file, which was in use.
const pendingSuffix = ".pending"

// writeRecord writes a record to its file or, while that is in use, beside it.
func writeRecord(path string, content []byte) error {
	pending := path + pendingSuffix
	err := WriteFile(path, content)
	if errors.Is(err, ErrInUse) {
		return WriteFile(pending, content)
	}
	if err == nil && exists(pending) {
		return remove(pending)
	}
	return err
}

// readRecord returns what writeRecord last wrote.
func readRecord(path string) ([]byte, error) {
	if exists(path + pendingSuffix) {
		path += pendingSuffix
	}
	return readAtMost(path, maxRecordBytes)
}

// looksLikeRecord reports whether a file starts as Seal's output does, even if the rest is damaged.
func looksLikeRecord(path string) bool {
	const headerBytes = 64
	header, err := readAtMost(path, headerBytes)
	if err != nil {
		return false
	}
	return bytes.HasPrefix(header, []byte(`{"format":`)) && bytes.Contains(header, []byte(`"checksum":`))
}

func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
