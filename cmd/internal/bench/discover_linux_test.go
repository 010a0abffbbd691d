package bench

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"

	"fivedice/cmd/internal/store"
)

// BenchmarkDiscover measures the time and peak memory of whole searches for habits on two cores, and the
// strength of the lists that they find.
func BenchmarkDiscover(b *testing.B) {
	program := filepath.Join(b.TempDir(), "fivedice")
	check(b, exec.CommandContext(b.Context(), "go", "build", "-o", program, "fivedice/cmd/fivedice").Run())
	for _, search := range []struct {
		game   string
		habits int
	}{
		{game: "express", habits: 5},
		{game: "express", habits: 7},
		{game: "yacht", habits: 5},
	} {
		habits := strconv.Itoa(search.habits)
		b.Run(search.game+"-"+habits, func(b *testing.B) {
			hideTotalTime(b)
			command := exec.CommandContext(b.Context(), program, "discover", search.game, "--habits", habits, "--json")
			command.Dir = b.TempDir()
			command.Env = append(os.Environ(), "GOMAXPROCS=2")
			var output []byte
			took := seconds(func() { output = must(command.Output()) })
			state := command.ProcessState
			usage, _ := state.SysUsage().(*syscall.Rusage)
			peakMegabytes := usage.Maxrss * 1024 / 1e6 // Linux counts in KiB.

			var found store.Discovery
			check(b, json.Unmarshal(output, &found))
			var means []float64
			for _, list := range found.Lists {
				means = append(means, list.Value)
			}
			b.Logf("means by length %.1f; %.1f s, %.1f CPU s, %d MB",
				means, took, (state.UserTime() + state.SystemTime()).Seconds(), peakMegabytes)
		})
	}
}
