package commands

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

func check(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// buildProgram builds fivedice, and returns its path.
func buildProgram(b *testing.B) string {
	b.Helper()
	program := filepath.Join(b.TempDir(), "fivedice")
	check(b, exec.CommandContext(b.Context(), "go", "build", "-o", program, "fivedice/cmd/fivedice").Run())
	return program
}

// cost is what one run of a command took.
type cost struct {
	elapsed, cpu  time.Duration
	peakMegabytes int64
}

func (c cost) String() string {
	return fmt.Sprintf("%.2f s, %.1f CPU s, %d MB", c.elapsed.Seconds(), c.cpu.Seconds(), c.peakMegabytes)
}

// measure runs a command on two cores, and returns its standard output and its cost.
func measure(b *testing.B, command *exec.Cmd) ([]byte, cost) {
	b.Helper()
	b.ReportMetric(0, "ns/op") // The benchmark's own time includes its setup, and so is left out.
	command.Env = append(os.Environ(), "GOMAXPROCS=2")
	start := time.Now()
	output, err := command.Output()
	check(b, err)
	state := command.ProcessState
	usage, _ := state.SysUsage().(*syscall.Rusage)
	return output, cost{
		elapsed:       time.Since(start),
		cpu:           state.UserTime() + state.SystemTime(),
		peakMegabytes: usage.Maxrss * 1024 / 1e6, // Linux counts in KiB.
	}
}
