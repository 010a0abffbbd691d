//go:build !purego

package kernel

func sumUnits(dst *Units, inputs *Inputs, numbers []uint16) {
	switch inUse {
	case avx512, avx512VNNI:
		sumUnitsAVX512(dst, inputs, numbers)
	case avx2:
		sumUnitsAVX2(dst, inputs, numbers)
	default:
		sumUnitsGo(dst, inputs, numbers)
	}
}

func evaluate(out []int32, jobs []Job, bases *Bases, inputs *Inputs, head *Head) {
	switch inUse {
	case avx512, avx512VNNI:
		evaluateAVX512(out, jobs, bases, inputs, head, inUse == avx512VNNI)
	case avx2:
		evaluateAVX2(out, jobs, bases, inputs, head)
	default:
		evaluateGo(out, jobs, bases, inputs, head)
	}
}

//go:noescape
func sumUnitsAVX512(dst *Units, inputs *Inputs, numbers []uint16)

//go:noescape
func sumUnitsAVX2(dst *Units, inputs *Inputs, numbers []uint16)

//go:noescape
func evaluateAVX512(out []int32, jobs []Job, bases *Bases, inputs *Inputs, head *Head, vnni bool)

//go:noescape
func evaluateAVX2(out []int32, jobs []Job, bases *Bases, inputs *Inputs, head *Head)
