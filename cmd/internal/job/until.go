package job

// A run with `until` looks at its intervals only after certain numbers of games. They are the same
// for every run, so where it stops depends neither on the workers nor on interruptions.

// firstPrecisionCheck is the number of games at the first look.
const firstPrecisionCheck = 100_000

// nextPrecisionCheck returns the number of games at the first look that needs at least so many.
// Each look comes a tenth later than the last, rounded down to whole thousands.
func nextPrecisionCheck(games int64) int64 {
	const thousand = 1000
	check := int64(firstPrecisionCheck)
	for check < games {
		tenth := check / 10
		check += tenth / thousand * thousand
	}
	return check
}
