//go:build !amd64 || purego

package kernel

func sumUnits(dst *Units, inputs *Inputs, numbers []uint16) {
	sumUnitsGo(dst, inputs, numbers)
}

func evaluate(out []int32, jobs []Job, bases *Bases, inputs *Inputs, head *Head) {
	evaluateGo(out, jobs, bases, inputs, head)
}
