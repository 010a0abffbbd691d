package bot

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

const (
	// maxReply is far more than the answers to a block of turns take.
	maxReply = 16 << 20
	// logDrainTime is how long a dead bot's standard error is still read, since its children may hold it open.
	logDrainTime = 100 * time.Millisecond
	// exitTime is how long a bot gets to end by itself, once its input is closed.
	exitTime = 300 * time.Millisecond
)

// process is one running bot.
type process struct {
	cmd *exec.Cmd
	// in and out are our ends of its standard input and output.
	in, out *os.File
	replies *bufio.Scanner
	// exited is closed once it has ended.
	exited chan struct{}
}

// start runs the command as it is, never through a shell.
func start(program Program, log io.Writer) (*process, error) {
	childIn, in, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer childIn.Close()
	out, childOut, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, in.Close())
	}
	defer childOut.Close()

	cmd := exec.Command(program.Command[0], program.Command[1:]...) //nolint:noctx // It outlives any one request; close ends it.
	cmd.Dir = program.Dir
	cmd.Stdin = childIn
	cmd.Stdout = childOut
	cmd.Stderr = log
	cmd.WaitDelay = logDrainTime
	isolate(cmd)
	if err := cmd.Start(); err != nil {
		return nil, errors.Join(err, in.Close(), out.Close())
	}
	p := &process{cmd: cmd, in: in, out: out, replies: bufio.NewScanner(out), exited: make(chan struct{})}
	p.replies.Buffer(nil, maxReply)
	go func() {
		_ = cmd.Wait() // The outcome is read from ProcessState.
		close(p.exited)
	}()
	return p, nil
}

// ask sends a line and returns the line that comes back. After an error the process is dead.
func (p *process) ask(ctx context.Context, line []byte, timeout time.Duration) ([]byte, error) {
	answered := make(chan bool, 1)
	go func() {
		// A bot that has died refuses the write, and the read then says so.
		_, _ = p.in.Write(line)
		answered <- p.replies.Scan()
	}()
	limit := time.NewTimer(timeout)
	defer limit.Stop()
	var err error
	select {
	case ok := <-answered:
		if ok {
			return p.replies.Bytes(), nil
		}
		err = p.whySilent()
	case <-limit.C:
		err = fmt.Errorf("gave no answer within its timeout of %v (does it flush its output?)", timeout)
	case <-ctx.Done():
		err = ctx.Err()
	}
	kill(p.cmd)
	return nil, err
}

// whySilent says why the bot's output ended without an answer.
func (p *process) whySilent() error {
	if errors.Is(p.replies.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("wrote a line of over %d bytes", maxReply)
	}
	select {
	case <-p.exited:
		return fmt.Errorf("ended without an answer (%v)", p.cmd.ProcessState)
	case <-time.After(time.Second):
		return errors.New("closed its output without an answer")
	}
}

// close gives the bot a moment to end by itself, then ends it and all that it started.
func (p *process) close() {
	_ = p.in.Close() // Nothing is left to write.
	select {
	case <-p.exited:
	case <-time.After(exitTime):
	}
	kill(p.cmd)
	<-p.exited
	_ = p.out.Close() // Nor to read.
}
