package store

import (
	"crypto/rand"
	"errors"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // Seeded, so that a run repeats; -rapid.seed overrides it.

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(err error) { must(0, err) }

func isRefusal(err error) bool {
	_, refused := errors.AsType[*RefusedError](err)
	return refused
}

func writeAsUser(dir, name, content string) {
	check(os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
}

// visibleFiles returns the content of each file in a folder that is not hidden.
func visibleFiles(dir string) map[string]string {
	files := map[string]string{}
	for _, entry := range must(os.ReadDir(dir)) {
		if !strings.HasPrefix(entry.Name(), ".") {
			files[entry.Name()] = string(must(os.ReadFile(filepath.Join(dir, entry.Name()))))
		}
	}
	return files
}

// A folder is compared with a model of it, through any order of writes, removals and reopenings.
func TestAUsersFilesAreNeverReplacedOrRemoved(t *testing.T) {
	t.Parallel()
	const usersContent = "the user's"
	anyName := rapid.SampledFrom([]string{"a.csv", "b.png", ConfigFile, TallyFile})
	root := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		dir := filepath.Join(root, rand.Text())
		folder := must(Open(dir))
		defer func() { check(folder.Close()) }()
		want := map[string]string{}

		userWrites := func() {
			name := anyName.Draw(t, "name")
			if want[name] == "" {
				writeAsUser(dir, name, usersContent)
				want[name] = usersContent
			}
		}
		write := func() {
			names := []string{anyName.Draw(t, "name"), anyName.Draw(t, "name")}
			content := rapid.StringMatching("[0-9]").Draw(t, "content")
			err := folder.Write(Files{names[0]: []byte(content), names[1]: []byte(content)})
			clashes := want[names[0]] == usersContent || want[names[1]] == usersContent
			if isRefusal(err) != clashes {
				t.Fatalf("writing %q over %q gives %v", names, want, err)
			}
			if !clashes {
				want[names[0]] = content
				want[names[1]] = content
			}
		}
		keepOne := func() {
			kept := anyName.Draw(t, "kept")
			check(folder.KeepOnly(func(name string) bool { return name == kept }))
			maps.DeleteFunc(want, func(name, content string) bool { return name != kept && content != usersContent })
		}
		reopen := func() {
			check(folder.Close())
			folder = must(Open(dir))
		}

		steps := []func(){userWrites, write, keepOne, reopen}
		for _, step := range rapid.SliceOfN(rapid.IntRange(0, len(steps)-1), 4, 10).Draw(t, "steps") {
			steps[step]()
			if got := visibleFiles(dir); !maps.Equal(got, want) {
				t.Fatalf("the folder holds %q, want %q", got, want)
			}
		}
	})
}

func TestResultsCopiedWithoutTheManifestStayWritable(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeAsUser(dir, TallyFile, string(must(Seal(new("a record")))))
	writeAsUser(dir, "first.csv", "copied")
	writeAsUser(dir, "second.csv", "copied")
	// The second opening finds a manifest, which lists only the first file.
	for _, name := range []string{"first.csv", "second.csv"} {
		folder := must(Open(dir))
		if err := folder.Write(Files{name: []byte("new")}); err != nil {
			t.Error(err)
		}
		check(folder.Close())
	}
}

func TestAManifestCannotRemoveFilesOutsideItsFolder(t *testing.T) {
	t.Parallel()
	parent := t.TempDir()
	dir := filepath.Join(parent, "results")
	check(os.Mkdir(dir, 0o700))
	writeAsUser(parent, "notes.txt", "the user's")
	writeAsUser(dir, manifestFile, "../notes.txt\n")
	folder := must(Open(dir))
	defer folder.Close()
	check(folder.Clear())
	if _, err := os.Stat(filepath.Join(parent, "notes.txt")); err != nil {
		t.Error(err)
	}
}

func TestOpenLocksTheFolderAndRemovesHalfWrittenFiles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	writeAsUser(dir, temporaryPrefix+"left", "half")
	folder := must(Open(dir))
	defer folder.Close()
	if folder.exists(temporaryPrefix + "left") {
		t.Error("the half-written file is still there")
	}
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "another fivedice") {
		t.Errorf("opening it again gives %v", err)
	}
}
