package champion

import "fivedice/internal/express/expert/neural"

// Go's exponential function differs in its last bit between processors, so play does without floats.
// It has two fixed-point scales instead. Logarithms, which are to base 2, and leads are stored times
// fixedOne. Odds and chances are stored times certain.

const (
	// fixedOne is a logarithm or a lead of 1, and certain is a chance of 1.
	fixedOne    = neural.One
	certainBits = 30
	certain     = 1 << certainBits

	// maxLogOdds is where log odds are cut off, at about a million to one.
	maxLogOdds = 20
	// The slope is baseSlope times 2 to the power of the network's output, which is cut off at maxLogSlope.
	baseSlope   = 2
	maxLogSlope = 6
)

const powerSteps = 256

// powersOfTwo holds 2^(i/powerSteps), times certain.
var powersOfTwo = func() (powers [powerSteps + 1]int64) {
	const ratio = 1076653033 // 2^(1/powerSteps), times certain
	powers[0] = certain
	for i := range powerSteps {
		powers[i+1] = (powers[i]*ratio + certain/2) >> certainBits
	}
	powers[powerSteps] = 2 * certain // The products end a little off.
	return powers
}()

// exp2 returns 2^(x/fixedOne), times certain. x must be within ±maxLogOdds times fixedOne.
func exp2(x int64) int64 {
	const stepSize = fixedOne / powerSteps
	raised := uint64(x + maxLogOdds*fixedOne) // Never negative, so that division rounds down.
	step := raised % fixedOne / stepSize
	below, above := powersOfTwo[step], powersOfTwo[step+1]
	power := below + int64(uint64(above-below)*(raised%stepSize)/stepSize)
	// Going down from the highest power takes one shift, whichever side of 1 the result is on.
	return power << maxLogOdds >> (2*maxLogOdds - raised/fixedOne)
}

// slopeOf returns the log odds that a lead of one unit is worth, times fixedOne, from the network's output.
func slopeOf(logSlope int64) int64 {
	return baseSlope * exp2(clamp(logSlope, maxLogSlope*fixedOne)) / (certain / fixedOne)
}

// oddsAgainst returns the odds against winning, from the network's outputs and the lead.
func oddsAgainst(offset, slope, lead int64) int64 {
	return exp2(-clamp(offset+slope*lead/fixedOne, maxLogOdds*fixedOne))
}

// chanceOf returns the chance of something, from the odds against it.
func chanceOf(against int64) int64 { return certain * certain / (certain + against) }
