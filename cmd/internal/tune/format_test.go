package tune

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"fivedice/cmd/internal/store"
	"fivedice/configs"
	"fivedice/internal/configfile"
)

// copyFormat1 returns a copy of one folder of testdata/format-1, and its config. The first release
// wrote those folders. They stand for what users have stored, so they are never made again.
func copyFormat1(t *testing.T, name string) (dir string, config *configfile.Config) {
	t.Helper()
	dir = t.TempDir()
	check(os.CopyFS(dir, os.DirFS(filepath.Join("testdata/format-1", name))))
	return dir, must(configfile.Load(configs.BuiltIns, filepath.Join(dir, store.ConfigFile), configfile.Flags{}))
}

func TestTheResultOfAnotherOptimiserIsKept(t *testing.T) {
	t.Parallel()
	dir, config := copyFormat1(t, "optimised")
	want := must(store.ReadRun(dir)).Tuning
	got, notice := tuneInto(t, config, dir)
	if !strings.Contains(notice, "--force") {
		t.Errorf("it says %q", notice)
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
