package store

import "fivedice/sim/sample"

// Rounded is sample.Rounded.
func Rounded(x float64) float64 { return sample.Rounded(x) }
