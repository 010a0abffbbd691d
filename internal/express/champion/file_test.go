package champion

import (
	"bytes"
	"crypto/sha256"
	"slices"
	"strings"
	"testing"

	"fivedice/internal/express/expert"
	"fivedice/sim/express"
)

func TestEveryPresetHasASmallModelOnItsOwnExpert(t *testing.T) {
	t.Parallel()
	for _, preset := range express.Presets() {
		rules := must(express.Preset(preset))
		base, _ := expert.Shipped(rules)
		file := ShippedFile(base)
		m, err := Decode(file)
		if err != nil {
			t.Fatalf("%s: %v", preset, err)
		}
		if len(file) >= 1_000_000 || m.Rules() != rules || m.Expert().Checksum() != base.Checksum() {
			t.Errorf("%s: %d bytes, for %v, on the expert %s", preset, len(file), m.Rules(), m.Expert().Checksum())
		}
		if !bytes.Equal(m.Encode(), file) {
			t.Errorf("%s: the model is not written as it was read", preset)
		}
	}
}

// withChecksum gives an altered file the checksum that fits it.
func withChecksum(file []byte) []byte {
	content := slices.Clone(file[:len(file)-sha256.Size])
	checksum := sha256.Sum256(content)
	return append(content, checksum[:]...)
}

func TestBadFilesAreRefused(t *testing.T) {
	t.Parallel()
	m := standardModel()
	good := m.Encode()
	flipped := func(index int) []byte {
		file := slices.Clone(good)
		file[index] ^= 1
		return file
	}
	const inExpert = 5000
	forTarget := must(expert.Train(t.Context(), m.rules, expert.Objective{Chance: true}, expert.Training{Rounds: 1}, func(int) {}))
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"empty":            {file: nil, want: "not a fivedice model"},
		"the expert's":     {file: m.expert.Encode(), want: "not a fivedice model for champion"},
		"only its magic":   {file: []byte(magic), want: "cut short"},
		"half":             {file: good[:len(good)/2], want: "cut short"},
		"a byte short":     {file: good[:len(good)-1], want: "cut short"},
		"a byte long":      {file: append(slices.Clone(good), 0), want: "damaged"},
		"a changed header": {file: flipped(len(magic)), want: "damaged"},
		"a changed weight": {file: flipped(len(good) - 100), want: "checksum"},
		"a changed expert": {file: withChecksum(flipped(inExpert)), want: "checksum"},
		"a target's expert": {
			file: newModel(forTarget, expert.Training{}).Encode(), want: "plays for a target",
		},
		"a newer format": {
			file: bytes.Replace(good, []byte(`"format":1`), []byte(`"format":2`), 1), want: "use a newer fivedice",
		},
	} {
		if _, err := Decode(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

// A file with a good checksum can hold any weights at all.
func TestNonsenseWeightsStillGiveChances(t *testing.T) {
	t.Parallel()
	file := standardModel().Encode()
	random := newRandom(1)
	const pastTheExpert = 200_000
	for i := pastTheExpert; i < len(file); i++ {
		file[i] = byte(random.Uint32())
	}
	m := must(Decode(withChecksum(file)))
	for range 200 {
		turn := randomTurn(m, random)
		var estimates [64]Estimate
		m.Chances(&turn, []Opponent{randomOpponent(m, random), randomOpponent(m, random)}, &estimates)
		for _, estimate := range estimates {
			if estimate.Chance < 0 || estimate.Chance > 1 {
				t.Fatalf("%v: a chance of %v", turn, estimate.Chance)
			}
		}
	}
}
