package expert

import (
	"bytes"
	"crypto/sha256"
	"strings"
	"testing"

	"fivedice/sim"
	"fivedice/sim/express"
)

func standardFile(tb testing.TB) []byte {
	tb.Helper()
	data, err := shippedFiles.ReadFile("weights/standard.model")
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestTheShippedModelsReadBackAndAreSmall(t *testing.T) {
	t.Parallel()
	size := 0
	for _, preset := range express.Presets() {
		rules, _ := express.Preset(preset)
		m, shipped := Shipped(rules)
		file, _ := shippedFiles.ReadFile("weights/" + preset + ".model")
		size += len(file)
		if !shipped || m.Rules() != rules || !bytes.Equal(m.Encode(), file) {
			t.Errorf("the model for %s does not read back", preset)
		}
	}
	if size >= 1e6 {
		t.Errorf("the models take %d bytes", size)
	}
}

func TestADamagedModelIsRefused(t *testing.T) {
	t.Parallel()
	good := standardFile(t)
	flipped := bytes.Clone(good)
	flipped[len(good)/2] ^= 1
	for want, data := range map[string][]byte{
		"not a fivedice model":    []byte("game: express"),
		"cut short":               good[:len(good)-1],
		"checksum does not match": flipped,
		"use a newer fivedice":    bytes.Replace(good, []byte(`"format":1`), []byte(`"format":3`), 1),
	} {
		if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// The checksum is mended, so that the fuzzer gets past it.
func FuzzModel(f *testing.F) {
	header, rest, _ := bytes.Cut(standardFile(f)[len(magic):], []byte("\n"))
	f.Add(header, 0, []byte{})
	edited := func(from, to string) []byte { return bytes.Replace(header, []byte(from), []byte(to), 1) }
	f.Add(edited(`"track":8`, `"track":8,"other_rules":{"Track":2}`), 0, []byte{})
	f.Add(edited(`"track":8`, `"track":20`), 7, []byte{0xff, 0x7f})
	outputShiftAt := len(rest) - sha256.Size - 1
	f.Add(edited(`"chance":false`, `"chance":true,"target":-9223372036854775808`), outputShiftAt, []byte{0xff})
	f.Add([]byte(`{"format":1,"rules":"boxed","track":-1}`), 0, []byte{})
	f.Fuzz(func(t *testing.T, header []byte, at int, noise []byte) {
		body := bytes.Clone(rest[:len(rest)-sha256.Size])
		copy(body[uint(at)%uint(len(body)):], noise)
		data := bytes.Join([][]byte{[]byte(magic), header, []byte("\n"), body}, nil)
		sum := sha256.Sum256(data)
		m, err := Decode(append(data, sum[:]...))
		if err != nil {
			return
		}
		const anyHand = 40
		for turn := m.rules.Turn(express.Sheet{}, anyHand); !turn.Sheet().Over(); {
			moves := make([]sim.Move, 1)
			err := m.Choose(t.Context(), []express.Turn{turn}, moves)
			if err != nil || !turn.Moves().Has(moves[0]) {
				t.Fatalf("move %d at %v: %v", moves[0], turn, err)
			}
			turn = turn.At(turn.After(moves[0]), anyHand)
		}
	})
}
