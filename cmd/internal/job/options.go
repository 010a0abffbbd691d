package job

import (
	"fmt"
	"io"
	"time"

	"fivedice/cmd/internal/answer"
	"fivedice/internal/configfile"
	"fivedice/strategies"
)

// Options says how a command does its work. None of it changes a result.
type Options struct {
	// Workers is the number of goroutines that play; 0 means one for each core.
	Workers int
	// Force replaces whatever results the folder holds.
	Force bool
	// Resume goes on from a checkpoint even if bots play, which may have changed since.
	Resume bool
	// PlayerOptions says how the players are built.
	PlayerOptions strategies.Options
	// Charts says what the charts show.
	Charts answer.Options

	// Notices takes messages for the user. It must not be nil.
	Notices io.Writer
	// Progress is told how many games have been played. It must not be nil in a command that plays.
	Progress Progress
	// SaveEvery is the time between checkpoints.
	SaveEvery time.Duration
}

// Progress shows how far some work has come.
type Progress interface {
	// Start begins a stage, and ends any earlier one. Of its total steps, done are already behind it.
	Start(label string, done, total int64)
	// Set gives the number of steps that are done.
	Set(done int64)
	// Stop ends the current stage, if there is one.
	Stop()
}

// UnknownTotal is the total of a stage whose length cannot be told.
const UnknownTotal = -1

// Notice writes a line for the user.
func (o *Options) Notice(format string, args ...any) {
	fmt.Fprintf(o.Notices, format+"\n", args...)
}

// ResumeCommand describes, for a notice, the command that goes on from a config's checkpoint.
func ResumeCommand(config *configfile.Config) string {
	if config.HasPrograms() {
		return "the same command with --resume"
	}
	return "the same command"
}
