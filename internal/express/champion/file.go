package champion

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"fivedice/internal/express/expert"
	"fivedice/internal/kernel"
)

// A model file is the magic line, the header as a line of JSON, the whole file of the expert's model, the
// weights in little-endian order, and the SHA-256 of all that. The expert's file says what the rules are.
const (
	magic  = "fivedice express champion model\n"
	format = 1
)

// header is the line of JSON in a model file.
type header struct {
	Format   int             `json:"format"`
	Training expert.Training `json:"training"`
}

// storedWeights is the weights as a file holds them, field by field.
type storedWeights struct {
	Embeddings   [numInputs]kernel.Accumulator
	Heads        [outputs]kernel.Head
	OutputShifts [outputs]uint8
}

// IsModel reports whether a file begins as a champion's model does.
func IsModel(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Encode returns the model's file.
func (m *Model) Encode() []byte {
	weights := &storedWeights{
		Embeddings:   [numInputs]kernel.Accumulator(m.embeddings[:numInputs]),
		OutputShifts: m.outputShifts,
	}
	for output, head := range m.heads {
		weights.Heads[output] = *head
	}
	// Neither encoding can fail on these types.
	headerLine, _ := json.Marshal(header{Format: format, Training: m.training})
	data := fmt.Appendf(nil, "%s%s\n%s", magic, headerLine, m.expert.Encode())
	data, _ = binary.Append(data, binary.LittleEndian, weights)
	checksum := sha256.Sum256(data)
	return append(data, checksum[:]...)
}

// Decode reads a model's file. Its errors call the file "it", for the caller to name.
func Decode(data []byte) (*Model, error) {
	if !IsModel(data) {
		return nil, errors.New("it is not a fivedice model for champion")
	}
	headerLine, body, _ := bytes.Cut(data[len(magic):], []byte("\n"))
	var h header
	headerErr := json.Unmarshal(headerLine, &h)
	// A newer format may well look damaged, so the format is checked first.
	if h.Format > format {
		return nil, fmt.Errorf("it has model format %d, and this fivedice reads up to %d; use a newer fivedice",
			h.Format, format)
	}
	weights := new(storedWeights)
	expertSize := len(body) - binary.Size(weights) - sha256.Size
	if headerErr != nil || h.Format != format || expertSize < 0 {
		return nil, errors.New("it is damaged or cut short")
	}
	checksum := sha256.Sum256(data[:len(data)-sha256.Size])
	if !bytes.HasSuffix(data, checksum[:]) {
		return nil, errors.New("it is damaged or cut short: the checksum does not match")
	}
	base, err := expert.Decode(body[:expertSize])
	if err != nil {
		return nil, err
	}
	if base.Objective().Chance {
		return nil, errors.New("it is damaged: its expert plays for a target")
	}
	if _, err := binary.Decode(body[expertSize:], binary.LittleEndian, weights); err != nil {
		return nil, err
	}

	m := newModel(base, h.Training)
	m.checksum = hex.EncodeToString(checksum[:])
	copy(m.embeddings[:], weights.Embeddings[:])
	for output, head := range m.heads {
		*head = weights.Heads[output]
	}
	m.outputShifts = weights.OutputShifts
	return m, nil
}
