package expert

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"fivedice/sim/express"
	"fivedice/strategies/internal/kernel"
)

// A model file is the magic line, a line of JSON, the weights in little-endian
// order, and the SHA-256 of all that.
const (
	magic       = "fivedice express model\n"
	modelFormat = 1
)

type header struct {
	Format    int               `json:"format"`
	Rules     string            `json:"rules"`
	Points    [express.Rows]int `json:"points"`
	Penalty   int               `json:"penalty"`
	Track     int               `json:"track"`
	MayStop   bool              `json:"may_stop"`
	Objective Objective         `json:"objective"`
	Training  Training          `json:"training"`
}

type body struct {
	Inputs [numInputs]kernel.Units
	Head   kernel.Head
	Direct [mostMarks][rowInputs]int32
	Shift  uint8
}

// Encode returns the model's file.
func (m *Model) Encode() []byte {
	r := &m.rules
	// Neither step can fail on these fixed types.
	line, _ := json.Marshal(header{modelFormat, r.Name(), r.Points, r.Penalty, r.Track, r.MayStop, m.objective, m.training})
	data, _ := binary.Append(fmt.Appendf(nil, "%s%s\n", magic, line), binary.LittleEndian,
		&body{[numInputs]kernel.Units(m.shares[:]), *m.head, m.direct, m.shift})
	sum := sha256.Sum256(data)
	return append(data, sum[:]...)
}

// Decode reads a model's file.
func Decode(data []byte) (*Model, error) {
	rest, isModel := bytes.CutPrefix(data, []byte(magic))
	if !isModel {
		return nil, errors.New("it is not a fivedice model")
	}
	line, rest, _ := bytes.Cut(rest, []byte("\n"))
	var h header
	err := json.Unmarshal(line, &h)
	if h.Format > modelFormat {
		return nil, fmt.Errorf("it has model format %d, and this fivedice reads up to %d; use a newer fivedice", h.Format, modelFormat)
	}
	if err != nil || h.Format != modelFormat || len(rest) != binary.Size(&body{})+sha256.Size {
		return nil, errors.New("it is damaged or cut short")
	}
	sum := sha256.Sum256(data[:len(data)-sha256.Size])
	if !bytes.HasSuffix(data, sum[:]) {
		return nil, errors.New("it is damaged: the checksum does not match")
	}
	rules, err := express.Preset(h.Rules)
	if err != nil {
		return nil, err
	}
	rules.Points, rules.Penalty, rules.Track, rules.MayStop = h.Points, h.Penalty, h.Track, h.MayStop
	b := new(body)
	if _, err := binary.Decode(rest, binary.LittleEndian, b); err != nil {
		return nil, err
	}
	if err := rules.Check(); err != nil {
		return nil, err
	}
	m := newModel(newView(rules, h.Objective))
	m.training, m.checksum = h.Training, hex.EncodeToString(sum[:])
	copy(m.shares[:], b.Inputs[:])
	*m.head, m.direct, m.shift = b.Head, b.Direct, b.Shift
	m.deriveSteps()
	return m, nil
}
