package express

import "math/bits"

const (
	dieFaces = 6
	// faceSets is the number of different sets of faces.
	faceSets = 1 << dieFaces
)

// Faces is a set of die faces: bit f-1 stands for face f.
type Faces uint8

// FacesOf returns the set of the given faces. It leaves out any number that is not from 1 to 6.
func FacesOf(faces ...int) Faces {
	var set Faces
	for _, face := range faces {
		set |= 1 << uint(face-1)
	}
	return set % faceSets
}

// Has reports whether a face is in the set. The fifth die of a free throw, 0, never is.
func (s Faces) Has(face int) bool { return s>>uint(face-1)&1 != 0 }

// Len returns the number of faces.
func (s Faces) Len() int { return bits.OnesCount8(uint8(s)) }
