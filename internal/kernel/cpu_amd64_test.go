//go:build !purego

package kernel

// instructionSets returns the switch of each set, after those of the sets that it needs.
func instructionSets() []*bool { return []*bool{&useSIMD, &useAVX512, &useVNNI} }
