package main

import (
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

const (
	barColumns = 24
	barRefresh = 100 * time.Millisecond
)

// notices is standard error. On a terminal it also shows a progress bar, which it clears before
// each message. A bar that cannot be drawn is no reason to stop, so the bar's errors are ignored.
type notices struct {
	// mutex guards the bar, since bots write their messages while workers report progress.
	mutex sync.Mutex
	out   io.Writer
	// live is true if out is a terminal.
	live bool
	// bar is nil while none is shown.
	bar *progressbar.ProgressBar
	// doneAtStart is the number of steps that were done before the bar began.
	doneAtStart int64
}

func (n *notices) Write(text []byte) (int, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.bar != nil {
		_ = n.bar.Clear()
	}
	return n.out.Write(text)
}

// Start implements job.Progress. With job.UnknownTotal it shows a spinner.
func (n *notices) Start(label string, done, total int64) {
	n.Stop()
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if !n.live || done == total {
		return
	}
	options := []progressbar.Option{
		progressbar.OptionSetWriter(n.out),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(barColumns),
		progressbar.OptionThrottle(barRefresh),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionSetRenderBlankState(true),
	}
	length := total
	if total > 0 {
		// The bar covers what is left, so that resumed games do not count towards the rate.
		length = total - done
		options = append(options, progressbar.OptionShowIts(), progressbar.OptionSetItsString(""))
	}
	n.bar = progressbar.NewOptions64(length, options...)
	n.doneAtStart = done
}

// Set implements job.Progress.
func (n *notices) Set(done int64) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.bar != nil {
		_ = n.bar.Set64(done - n.doneAtStart)
	}
}

// Stop implements job.Progress.
func (n *notices) Stop() {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.bar != nil {
		_ = n.bar.Finish()
		n.bar = nil
	}
}
