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
	// bar is nil while none is shown. current describes it.
	bar     *progressbar.ProgressBar
	current barState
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

// barState describes a progress bar. The zero barState stands for none.
type barState struct {
	label       string
	done, total int64
	// withRate adds the steps done in a second, for steps that mean something to the user.
	withRate bool
}

// Start implements job.Progress. With job.UnknownTotal it shows a spinner.
func (n *notices) Start(label string, done, total int64) {
	n.show(barState{label: label, done: done, total: total, withRate: total > 0})
}

// show replaces the bar.
func (n *notices) show(state barState) {
	n.Stop()
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if !n.live || state.done == state.total {
		return
	}
	options := []progressbar.Option{
		progressbar.OptionSetWriter(n.out),
		progressbar.OptionSetDescription(state.label),
		progressbar.OptionSetWidth(barColumns),
		progressbar.OptionThrottle(barRefresh),
		progressbar.OptionClearOnFinish(),
		progressbar.OptionSetRenderBlankState(true),
	}
	if state.withRate {
		options = append(options, progressbar.OptionShowIts(), progressbar.OptionSetItsString(""))
	}
	length := state.total
	if state.total > 0 {
		// The bar covers what is left, so that resumed games do not count towards the rate.
		length -= state.done
	}
	n.bar = progressbar.NewOptions64(length, options...)
	n.doneAtStart = state.done
	n.current = state
}

// state describes the bar that is shown.
func (n *notices) state() barState {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	return n.current
}

// Set implements job.Progress.
func (n *notices) Set(done int64) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if n.bar != nil {
		n.current.done = done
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
		n.current = barState{}
	}
}
