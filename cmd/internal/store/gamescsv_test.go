package store

import (
	"path/filepath"
	"testing"
)

func TestOnlyAnUneditedGamesCSVOfOursIsReplaced(t *testing.T) {
	t.Parallel()
	const rows = "game,alice,bob\n1,200,180\n2,150,190\n"
	dir := t.TempDir()
	writeAsUser(dir, "scores.csv", rows)
	if err := CheckGamesFile(filepath.Join(dir, "scores.csv")); !isRefusal(err) {
		t.Errorf("the user's own scores give %v", err)
	}

	path := filepath.Join(dir, "games.csv")
	file := must(OpenGamesFile(path))
	must(file.Write([]byte(rows)))
	check(file.Finish(false)) // An interrupted run keeps its rows where there were none.
	if err := CheckGamesFile(path); err != nil || visibleFiles(dir)["games.csv"] != rows {
		t.Errorf("our own rows give %v, in %q", err, visibleFiles(dir))
	}
	writeAsUser(dir, "games.csv", rows+"3,100,100\n")
	if err := CheckGamesFile(path); !isRefusal(err) {
		t.Errorf("an added row gives %v", err)
	}
}
