package champion

import (
	"bytes"
	"errors"

	"fivedice/internal/express/expert"
	"fivedice/internal/express/expert/neural"
	"fivedice/internal/kernel"
)

// magic is the first line of a model's file. The file's base is the expert's, which says what the rules are.
const magic = "fivedice express champion model\n"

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
	file := neural.File[header, storedWeights]{
		Header: header{Format: neural.Format, Training: m.training},
		Base:   m.expert.Encode(),
		Weights: storedWeights{
			Embeddings:   [numInputs]kernel.Accumulator(m.embeddings[:numInputs]),
			OutputShifts: m.outputShifts,
		},
	}
	for output, head := range m.heads {
		file.Weights.Heads[output] = *head
	}
	return file.Encode(magic)
}

// Decode reads a model's file. Its errors call the file "it", for the caller to name.
func Decode(data []byte) (*Model, error) {
	if !IsModel(data) {
		return nil, errors.New("it is not a fivedice model for champion")
	}
	var file neural.File[header, storedWeights]
	checksum, err := file.Decode(data)
	if err != nil {
		return nil, err
	}
	base, err := expert.Decode(file.Base)
	if err != nil {
		return nil, err
	}
	if base.Objective().Chance {
		return nil, errors.New("it is damaged: its expert plays for a target")
	}

	m := newModel(base, file.Header.Training)
	m.checksum = checksum
	copy(m.embeddings[:], file.Weights.Embeddings[:])
	m.deriveChanges()
	for output, head := range m.heads {
		*head = file.Weights.Heads[output]
	}
	m.outputShifts = file.Weights.OutputShifts
	return m, nil
}
