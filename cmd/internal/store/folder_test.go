package store

import (
	"crypto/rand"
	"errors"
	"flag"
	"maps"
	"os"
	"path/filepath"
	"slices"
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

// A folder is compared with a model of it, through any order of writes, edits, removals and reopenings.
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
			if want[name] == "" || name != TallyFile { // An edit of a record breaks its checksum instead.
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

func TestFilesWithoutADigestAreMovedAsideAndNeverStayStale(t *testing.T) {
	t.Parallel()
	for _, manifest := range []string{"", "tally.json\n.adopted\n", "tally.json\nsummary.csv\neffects.png\n"} {
		dir := t.TempDir()
		if manifest != "" {
			writeAsUser(dir, manifestFile, manifest)
		}
		writeAsUser(dir, TallyFile, string(must(Seal(new("a record")))))
		for _, name := range []string{"summary.csv", "effects.png", "photo.png", PostFile} {
			writeAsUser(dir, name, "found")
		}
		folder := must(Open(dir))
		check(folder.Write(Files{"summary.csv": []byte("new")}))
		check(folder.KeepOnly(func(name string) bool { return name == "summary.csv" }))
		check(folder.Close())

		previous := filepath.Join(dir, PreviousDir)
		if got := visibleFiles(previous); !maps.Equal(got, map[string]string{"summary.csv": "found", "effects.png": "found"}) {
			t.Errorf("with the manifest %q, it moved aside %q", manifest, got)
		}
		check(os.RemoveAll(previous))
		want := map[string]string{"summary.csv": "new", "photo.png": "found", PostFile: "found"}
		if got := visibleFiles(dir); !maps.Equal(got, want) {
			t.Errorf("with the manifest %q, it left %q", manifest, got)
		}
	}
}

// holdOpen makes files behave as they do on Windows while another program has them open.
func holdOpen(names ...string) (release func()) {
	isHeld := func(path string) bool { return slices.Contains(names, filepath.Base(path)) }
	rename = func(from, to string) error {
		if isHeld(to) {
			return &os.LinkError{Op: "rename", Old: from, New: to, Err: os.ErrPermission}
		}
		return os.Rename(from, to)
	}
	remove = func(path string) error {
		if isHeld(path) {
			return os.ErrPermission
		}
		return os.Remove(path)
	}
	return func() { rename, remove = os.Rename, os.Remove }
}

// It is not parallel, since it changes how every test renames files.
func TestFilesInUseLoseNothing(t *testing.T) {
	dir := t.TempDir()
	folder := must(Open(dir))
	defer folder.Close()
	save := func(record string) {
		check(folder.Write(Files{TallyFile: must(Seal(&record))}))
		check(folder.KeepOnly(IsSource))
		if got := *must(Read[string](dir, TallyFile)); got != record {
			t.Errorf("it reads %q after saving %q", got, record)
		}
	}
	save("first")
	check(folder.Write(Files{"summary.csv": []byte("first")}))

	release := holdOpen(TallyFile, "summary.csv")
	defer release()
	save("second")
	results := Files{"summary.csv": []byte("second"), "summary.json": []byte("second")}
	if err := folder.Write(results); !errors.Is(err, ErrInUse) || visibleFiles(dir)["summary.json"] != "second" {
		t.Errorf("writing the results gives %v, and %q", err, visibleFiles(dir))
	}

	release()
	save("third")
	if got := visibleFiles(dir); len(got) != 1 {
		t.Errorf("the folder holds %q, want only the tally", got)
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
	if exists(folder.path(temporaryPrefix + "left")) {
		t.Error("the half-written file is still there")
	}
	if _, err := Open(dir); err == nil || !strings.Contains(err.Error(), "another fivedice") {
		t.Errorf("opening it again gives %v", err)
	}
}
