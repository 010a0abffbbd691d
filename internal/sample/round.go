package sample

import "fivedice/internal/digits"

// savedDigits is the number of significant digits of a float in a result file.
const savedDigits = 12

// Rounded returns x with the 12 significant digits that result files keep. It turns -0 into 0.
func Rounded(x float64) float64 { return digits.Round(x, savedDigits) }
