package kernel

// The sizes of the network's two hidden layers.
const (
	Wide   = 128
	Narrow = 32
)

// NarrowShift is how many low bits the second layer drops, to leave 15.
const NarrowShift = 16

// Units is the first layer, or one input's share of it. Sums wrap, so only a
// finished sum has to be in range.
type Units [Wide]int16

// Head is the layers after the first.
type Head struct {
	// Weights[i][k][j] leads from unit 2i+j of the first layer to unit k of the second.
	Weights [Wide / 2][Narrow][2]int16
	Bias    [Narrow]int32
	// Out[k][0] weighs unit k of the second layer; the other half only pads.
	Out [Narrow][2]int16
}

// NewHead returns a zero Head, aligned to a cache line.
func NewHead() *Head { return &aligned[Head](1)[0] }

// MaxInputs is the length of a table of inputs. Numbers are taken modulo this.
const MaxInputs = 1024

// Inputs holds each input's share of the first layer.
type Inputs [MaxInputs]Units

// NewInputs returns a zero table, aligned to a cache line.
func NewInputs() *Inputs { return &aligned[Inputs](1)[0] }

// MaxBases is the length of a table of partial sums.
const MaxBases = 2048

// Bases holds partial sums of the first layer, which several jobs share.
type Bases [MaxBases]Units

// NewBases returns a zero table, aligned to a cache line.
func NewBases() *Bases { return &aligned[Bases](1)[0] }

// Job is one position: the numbers of two partial sums, then of two inputs to add to them.
type Job [4]uint16

// JobsAtOnce is the multiple in which Evaluate takes its jobs.
const JobsAtOnce = 4

// SumUnits sets dst to the sum of the numbered inputs.
func SumUnits(dst *Units, inputs *Inputs, numbers []uint16) { sumUnits(dst, inputs, numbers) }

// Evaluate sets out[i] to the network's output for jobs[i]. It pads the jobs to a
// multiple of JobsAtOnce from spare capacity, which both slices must have.
func Evaluate(out []int32, jobs []Job, bases *Bases, inputs *Inputs, head *Head) {
	n := (len(jobs) + JobsAtOnce - 1) &^ (JobsAtOnce - 1)
	evaluate(out[:n], jobs[:n], bases, inputs, head)
}

func sumUnitsGo(dst *Units, inputs *Inputs, numbers []uint16) {
	*dst = Units{}
	for _, number := range numbers {
		for i, x := range &inputs[number%MaxInputs] {
			dst[i] += x
		}
	}
}

func evaluateGo(out []int32, jobs []Job, bases *Bases, inputs *Inputs, head *Head) {
	for n, job := range jobs {
		base, a, b, c := &bases[job[0]%MaxBases], &bases[job[1]%MaxBases], &inputs[job[2]%MaxInputs], &inputs[job[3]%MaxInputs]
		second := head.Bias
		for i := 0; i < Wide; i += 2 {
			even := int32(max(0, base[i]+a[i]+b[i]+c[i]))
			odd := int32(max(0, base[i+1]+a[i+1]+b[i+1]+c[i+1]))
			if even|odd == 0 {
				continue
			}
			weights := &head.Weights[i/2]
			for k := range second {
				second[k] += even*int32(weights[k][0]) + odd*int32(weights[k][1])
			}
		}
		out[n] = 0
		for k, x := range second {
			out[n] += max(0, x) >> NarrowShift * int32(head.Out[k][0])
		}
	}
}
