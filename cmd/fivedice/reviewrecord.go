package main

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"

	"fivedice/cmd/internal/job"
	"fivedice/cmd/internal/store"
	"fivedice/internal/configfile"
)

// A recording is the written game that replay --record makes. Its first line is a comment with a checksum
// of the rest. A file that still matches its checksum holds nothing that replay could not write again, so
// another recording may replace it. Any other file may hold a person's work, and is left alone.

// maxRecordingBytes is far more than any recording takes.
const maxRecordingBytes = 1 << 20

// recordingOf returns the content of a replay's recording.
func recordingOf(replayed *job.Replayed) ([]byte, error) {
	game, err := configfile.MarshalWrittenGame(replayed.Written)
	if err != nil {
		return nil, err
	}
	// %q escapes anything in the name that could end the comment.
	rest := fmt.Appendf(nil, "# Game %d of seed %d, played by %q.\n%s",
		replayed.Game.Game, replayed.Results.Seed, replayed.Game.Strategy, game)
	return fmt.Appendf(nil, "%s\n%s", checksumLine(rest), rest), nil
}

func checksumLine(rest []byte) string {
	return fmt.Sprintf("# Recorded by fivedice replay (%08x). You may edit it.", crc32.ChecksumIEEE(rest))
}

// saveRecording writes a recording to a new file, or over an earlier recording that nobody has edited.
func saveRecording(path string, recording []byte) error {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !isUneditedRecording(path, info):
		return refuse("--record: %s exists, and is not an unedited recording; move it, or choose another name", path)
	}
	return store.WriteFile(path, recording)
}

func isUneditedRecording(path string, info fs.FileInfo) bool {
	if !info.Mode().IsRegular() || info.Size() > maxRecordingBytes {
		return false
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return false
	}
	firstLine, rest, _ := bytes.Cut(content, []byte("\n"))
	return string(firstLine) == checksumLine(rest)
}
