package store

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"fivedice/internal/limits"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

type testRecord struct {
	Name string
	Sums []int64
}

func drawRecord(t *rapid.T) *testRecord {
	return &testRecord{
		Name: rapid.String().Draw(t, "name"),
		Sums: rapid.SliceOfN(rapid.Int64(), 1, 5).Draw(t, "sums"),
	}
}

func TestASealedRecordComesBackEvenIfReindented(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		record := drawRecord(t)
		sealed := must(Seal(record))
		var indented bytes.Buffer
		check(json.Indent(&indented, sealed, "\r", "\t"))
		for _, data := range [][]byte{sealed, indented.Bytes()} {
			if diff := cmp.Diff(record, must(Unseal[testRecord](data))); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}

func TestDamageNeverGivesAnotherRecord(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		record := drawRecord(t)
		sealed := bytes.TrimSpace(must(Seal(record)))
		// rapid favours small numbers, and the content is at the end.
		position := len(sealed) - rapid.IntRange(1, len(sealed)).Draw(t, "from the end")
		if _, err := Unseal[testRecord](sealed[:position]); err == nil {
			t.Fatalf("%q passes for whole", sealed[:position])
		}
		sealed[position] = rapid.SampledFrom([]byte(`0123456789a-," `)).Draw(t, "replacement")
		got, err := Unseal[testRecord](sealed)
		if err == nil && !cmp.Equal(got, record) {
			t.Fatalf("%q gives %v", sealed, got)
		}
	})
}

func TestANewerFormatIsNotCalledDamaged(t *testing.T) {
	t.Parallel()
	_, err := Unseal[testRecord]([]byte(`{"format":2,"checksum":["of another type"]}`))
	if err == nil || !strings.Contains(err.Error(), "use a newer fivedice") {
		t.Errorf("got %v", err)
	}
}

func TestShardsPartitionTheGamesEvenly(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		shards := rapid.OneOf(rapid.Int64Range(1, 300), rapid.Just[int64](MaxShards)).Draw(t, "shards")
		games := rapid.OneOf(rapid.Int64Range(shards, limits.MaxGames), rapid.Just[int64](limits.MaxGames)).Draw(t, "games")
		next := int64(1)
		for index := int64(1); index <= shards; index++ {
			first, count := Shard{Index: index, Count: shards}.Range(games)
			if first != next || count < games/shards || count > games/shards+1 {
				t.Fatalf("shard %d has %d games from %d, want them from %d", index, count, first, next)
			}
			next += count
		}
		if next != games+1 {
			t.Fatalf("the shards end at game %d", next-1)
		}
	})
}

func TestAValueIsJSONOfItsOwnKind(t *testing.T) {
	t.Parallel()
	for value, want := range map[Value]string{
		"5": `5`, "-0.25": `-0.25`, "1,6": `[1,6]`, "never": `"never"`, "null": `"null"`, "": `""`, "1,x": `"1,x"`,
	} {
		if got := string(must(json.Marshal(value))); got != want {
			t.Errorf("%q is written as %s, want %s", value, got, want)
		}
		var read Value
		check(json.Unmarshal([]byte(want), &read))
		if read != value {
			t.Errorf("%s is read as %q", want, read)
		}
	}
}
