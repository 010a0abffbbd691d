package kernel

// Lanes is how many values a vector holds, and so how many problems one pass solves side by side.
const Lanes = 8

// Vec is a vector: one value for each lane.
type Vec [Lanes]float64

// NewVecs returns n zeroed vectors, each on a cache line of its own.
func NewVecs(n int) []Vec {
	return aligned[Vec](n)
}

// Term says how Gather makes one vector.
type Term struct {
	// Offset is the index in the source of the first of Lanes consecutive values.
	Offset int
	// Add is added to each of them.
	Add float64
}

// Gather sets dst[i][lane] to src[terms[i].Offset+lane] + terms[i].Add, for every term and lane.
func Gather(dst []Vec, src []float64, terms []Term) {
	// The assembly checks no bounds, so they are checked here.
	for _, term := range terms {
		_ = src[term.Offset : term.Offset+Lanes : len(src)]
	}
	if useSIMD {
		gatherSIMD(dst[:len(terms)], src, terms)
	} else {
		gatherGo(dst[:len(terms)], src, terms)
	}
}

func gatherGo(dst []Vec, src []float64, terms []Term) {
	for i, term := range terms {
		for lane, value := range (*Vec)(src[term.Offset:]) {
			dst[i][lane] = value + term.Add
		}
	}
}

// AddScaled adds scale*src[i] to dst[i], for every i of src. Each product is rounded before it is
// added, so that processors with and without a fused multiply-add agree.
func AddScaled(dst, src []float64, scale float64) {
	done := 0
	if useSIMD {
		done = len(src) &^ (Lanes - 1) // The assembly takes whole vectors only.
		addScaledSIMD(dst[:done], src[:done], scale)
	}
	for i := done; i < len(src); i++ {
		dst[i] += float64(scale * src[i])
	}
}
