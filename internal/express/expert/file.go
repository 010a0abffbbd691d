package expert

import (
	"bytes"
	"errors"

	"fivedice/internal/express/expert/neural"
	"fivedice/internal/kernel"
)

// magic is the first line of a model's file.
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
	file := neural.File[header, storedWeights]{
		Header: newHeader(m.rules, m.objective, m.training),
		Weights: storedWeights{
			Embeddings:  [numInputs]kernel.Accumulator(m.embeddings[:numInputs]),
			Head:        *m.head,
			Skip:        m.skip,
			OutputShift: m.outputShift,
		},
	}
	return file.Encode(magic)
}

// Decode reads a model's file. Its errors call the file "it", for the caller to name.
func Decode(data []byte) (*Model, error) {
	if !IsModel(data) {
		return nil, errors.New("it is not a fivedice model")
	}
	var file neural.File[header, storedWeights]
	checksum, err := file.Decode(data)
	if err != nil {
		return nil, err
	}
	if len(file.Base) > 0 {
		return nil, neural.ErrDamaged
	}
	rules, err := file.Header.rules()
	if err != nil {
		return nil, err
	}
	if err := rules.Check(); err != nil {
		return nil, err
	}

	m := newModel(rules, file.Header.Objective, file.Header.Training)
	m.checksum = checksum
	copy(m.embeddings[:], file.Weights.Embeddings[:])
	*m.head = file.Weights.Head
	m.skip = file.Weights.Skip
	m.outputShift = file.Weights.OutputShift
	m.deriveMarkDeltas()
	return m, nil
}
