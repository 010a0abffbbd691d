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

// maxRecordBytes is well above the largest experiment's record.
const maxRecordBytes = 256 << 20

// envelope guards a record with its version and a checksum.
type envelope struct {
	Format   int             `json:"format"`
	Checksum string          `json:"checksum"`
	Content  json.RawMessage `json:"content"`
}

// checksum ignores white space, so a record survives being reindented or given other line ends.
func checksum(content []byte) string {
	var compact bytes.Buffer
	if json.Compact(&compact, content) != nil {
		return ""
	}
	return fmt.Sprintf("%x", sha256.Sum256(compact.Bytes()))
}

// Seal returns the file of a record.
func Seal[T any](record *T) ([]byte, error) {
	content, err := json.Marshal(record)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(envelope{recordFormat, checksum(content), content})
	return append(data, '\n'), err
}

// Unseal reads the file of a record.
func Unseal[T any](data []byte) (*T, error) {
	var e envelope
	err := json.Unmarshal(data, &e)
	switch {
	case e.Format > recordFormat:
		return nil, fmt.Errorf("has format %d, and this fivedice reads up to %d; use a newer fivedice", e.Format, recordFormat)
	case err != nil || e.Format != recordFormat || len(e.Content) == 0:
		return nil, errors.New("is damaged or cut short")
	case e.Checksum != checksum(e.Content):
		return nil, errors.New("is damaged: its checksum does not match")
	}
	record := new(T)
	if err := json.Unmarshal(e.Content, record); err != nil {
		return nil, fmt.Errorf("is damaged: %w", err)
	}
	return record, nil
}

// Read returns the record in a folder's file, or nil if there is no such file.
func Read[T any](dir, name string) (*T, error) {
	path := filepath.Join(dir, name)
	data, err := readAtMost(path, maxRecordBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil //nolint:nilnil // An empty folder is the usual case, not a fault.
	} else if err != nil {
		return nil, Refuse("%v", err)
	}
	record, err := Unseal[T](data)
	if err != nil {
		return nil, Refuse("%s %v", path, err)
	}
	return record, nil
}

func looksLikeRecord(path string) bool {
	start, _ := readAtMost(path, 64) // What cannot be read is not known to be ours.
	return bytes.HasPrefix(start, []byte(`{"format":`)) && bytes.Contains(start, []byte(`"checksum":`))
}

func readAtMost(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
