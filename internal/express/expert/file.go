package expert

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"

	"fivedice/internal/kernel"
)

// A model file is the magic line, the header as a line of JSON, the weights in little-endian
// order, and the SHA-256 of all that.
const magic = "fivedice express model\n"

// storedWeights is the weights as a file holds them, field by field.
type storedWeights struct {
	Embeddings  [numInputs]kernel.Accumulator
	Head        kernel.Head
	Skip        [maxFifthMarks][rowInputs]int32
	OutputShift uint8
}

// IsModel reports whether a file begins as an expert's model does.
func IsModel(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Encode returns the model's file.
func (m *Model) Encode() []byte {
	weights := &storedWeights{
		Embeddings:  [numInputs]kernel.Accumulator(m.embeddings[:numInputs]),
		Head:        *m.head,
		Skip:        m.skip,
		OutputShift: m.outputShift,
	}
	// Neither encoding can fail on these types.
	headerLine, _ := json.Marshal(newHeader(m.rules, m.objective, m.training))
	data := fmt.Appendf(nil, "%s%s\n", magic, headerLine)
	data, _ = binary.Append(data, binary.LittleEndian, weights)
	checksum := sha256.Sum256(data)
	return append(data, checksum[:]...)
}

// Decode reads a model's file. Its errors call the file "it", for the caller to name.
func Decode(data []byte) (*Model, error) {
	afterMagic, isModel := bytes.CutPrefix(data, []byte(magic))
	if !isModel {
		return nil, errors.New("it is not a fivedice model")
	}
	headerLine, body, _ := bytes.Cut(afterMagic, []byte("\n"))
	var h header
	headerErr := json.Unmarshal(headerLine, &h)
	// A newer format may well look damaged, so the format is checked first.
	if h.Format > newestFormat {
		return nil, fmt.Errorf("it has model format %d, and this fivedice reads up to %d; use a newer fivedice",
			h.Format, newestFormat)
	}
	weights := new(storedWeights)
	if headerErr != nil || h.Format < baseFormat || len(body) != binary.Size(weights)+sha256.Size {
		return nil, errors.New("it is damaged or cut short")
	}
	checksum := sha256.Sum256(data[:len(data)-sha256.Size])
	if !bytes.HasSuffix(data, checksum[:]) {
		return nil, errors.New("it is damaged: the checksum does not match")
	}
	rules, err := h.rules()
	if err != nil {
		return nil, err
	}
	if err := rules.Check(); err != nil {
		return nil, err
	}
	if _, err := binary.Decode(body, binary.LittleEndian, weights); err != nil {
		return nil, err
	}

	m := newModel(rules, h.Objective, h.Training)
	m.checksum = hex.EncodeToString(checksum[:])
	copy(m.embeddings[:], weights.Embeddings[:])
	*m.head = weights.Head
	m.skip = weights.Skip
	m.outputShift = weights.OutputShift
	m.deriveMarkDeltas()
	return m, nil
}
