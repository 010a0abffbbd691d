package main

import (
	"sync"
	"time"
)

// noticeableWait is how long something may take before the user is told of it.
const noticeableWait = 300 * time.Millisecond

// preparationBar shows slow preparation, such as solving a game, with the time left. Most such
// tasks end within moments, and are never shown. Its method hear is for progress.WithListener.
type preparationBar struct {
	notices *notices

	mutex sync.Mutex
	began time.Time
	// shown is true while the task has a bar. That takes the place of the bar interrupted.
	shown       bool
	interrupted barState
}

func (p *preparationBar) hear(task string, done, total int64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	switch {
	case done == 0:
		p.hide()
		p.began = time.Now()
	case done == total:
		p.hide()
	case p.shown:
		p.notices.Set(done)
	case time.Since(p.began) >= noticeableWait:
		p.shown = true
		p.interrupted = p.notices.state()
		p.notices.show(barState{label: task, done: done, total: total})
	}
}

func (p *preparationBar) hide() {
	if p.shown {
		p.shown = false
		p.notices.show(p.interrupted)
	}
}
