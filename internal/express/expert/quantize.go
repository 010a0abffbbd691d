package expert

import (
	"fivedice/internal/express/expert/neural"
	"fivedice/sim/express"
)

// quantize sets a model's weights from the floats.
func (p *parameters) quantize(m *Model) {
	first := neural.QuantizeEmbeddings(m.embeddings, p.embeddings[:numInputs], inputGroups(m.rules.Track))
	m.outputShift = p.head.Quantize(m.head, first)
	for fifthMarks := range p.skip {
		for input, weight := range p.skip[fifthMarks] {
			m.skip[fifthMarks][input] = int32(neural.Round(float64(weight) * point))
		}
	}
	m.deriveMarkDeltas()
}

// inputGroups lists the inputs that a sheet can turn on, with a track of some length.
func inputGroups(track int) []neural.InputGroup {
	var groups []neural.InputGroup
	for row := range express.Rows {
		groups = append(groups, neural.InputGroup{Start: rowsStart + row*rowStates, Size: rowStates})
	}
	for i := range dieFaces {
		groups = append(groups, neural.InputGroup{Start: faceMarksStart + i*maxTrack, Size: track, Optional: true})
	}
	return append(groups,
		neural.InputGroup{Start: facesInUseStart, Size: faceSets},
		neural.InputGroup{Start: totalMarksStart, Size: express.FifthFaces * track},
		neural.InputGroup{Start: mostMarksStart, Size: track},
		neural.InputGroup{Start: scoreStart, Size: scoreBuckets},
	)
}
