//go:build !amd64 || purego

package kernel

var (
	gather    = gatherGo
	mean      = meanGo
	highest   = highestGo
	pick      = pickGo
	addScaled = addScaledGo
)
