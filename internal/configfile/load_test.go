package configfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLoadGoesByTheFilesNameAndFolder(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	path := filepath.Join(dir, "my bot.yaml")
	text := "{game: yacht, strategies: [play: {command: [bot], dir: bin}]}"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	config := must(Load(builtInFiles, path, Flags{}))
	program := must(config.Lineup()).Strategies[0].Program
	if config.Name != "my bot" || !config.HasPrograms() || program.Dir != filepath.Join(dir, "bin") {
		t.Errorf("it reads as\n%s", savedText(config))
	}
}

func TestLoadSaysWhyThereIsNoConfig(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	for path, want := range map[string]string{
		dir:                             "this is a folder",
		filepath.Join(dir, "lost.yaml"): "there is no such file",
		"yacht-millions":                `did you mean "yacht-million"?`,
	} {
		if _, err := Load(builtInFiles, path, Flags{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", path, err, want)
		}
	}
}
