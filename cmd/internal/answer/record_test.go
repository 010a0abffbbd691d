package answer

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"fivedice/cmd/internal/store"
)

const samples = "../../fivedice/testdata/format-1/"

func TestAChangedDigitIsFound(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(samples + "checkpoint/tally.json")
	if err != nil {
		t.Fatal(err)
	}
	respaced := strings.ReplaceAll(string(data), ",\"", ",\r\n \"")
	if _, err := store.Unseal[store.Run]([]byte(respaced)); err != nil {
		t.Fatal(err)
	}
	_, err = store.Unseal[store.Run]([]byte(strings.Replace(string(data), `"seed":1`, `"seed":2`, 1)))
	if err == nil || !strings.Contains(err.Error(), "checksum does not match") {
		t.Error(err)
	}
}

// A record whose checksum is right must still be refused, or else be fit to show.
func FuzzRecord(f *testing.F) {
	for _, dir := range []string{"finished", "checkpoint", "tuning"} {
		content, err := store.Read[json.RawMessage](samples+dir, store.TallyFile)
		if err != nil {
			f.Fatal(err)
		}
		f.Add([]byte(*content))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		sealed, err := store.Seal(new(json.RawMessage(content)))
		if err != nil {
			return
		}
		run, err := store.Unseal[store.Run](sealed)
		if err != nil {
			return
		}
		results := NewResults(run)
		if _, err := results.Summaries(); err != nil {
			t.Error(err)
		}
		if results.Games > 0 {
			screenOf(results, true)
		}
	})
}
