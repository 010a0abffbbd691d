package neural

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
)

// Format is the version of the model files, which the header of each holds under the key "format".
const Format = 1

// ErrDamaged says that a model's file is not as it was written.
var ErrDamaged = errors.New("it is damaged or cut short")

// File is a model's file. It is stored as a magic line, the header as a line of JSON, the base, the
// weights in little-endian order, and the SHA-256 of all that. Both types must be plain data.
type File[Header, Weights any] struct {
	Header Header
	// Base is the whole file of the model that this one builds on, if there is one.
	Base    []byte
	Weights Weights
}

// Encode returns the file as it is stored. The magic line ends in a newline.
func (f *File[Header, Weights]) Encode(magic string) []byte {
	// Neither encoding can fail on plain data.
	headerLine, _ := json.Marshal(f.Header)
	data := fmt.Appendf(nil, "%s%s\n%s", magic, headerLine, f.Base)
	data, _ = binary.Append(data, binary.LittleEndian, &f.Weights)
	checksum := sha256.Sum256(data)
	return append(data, checksum[:]...)
}

// Decode reads a stored file, whose magic line the caller has checked, and returns its checksum.
// Its errors call the file "it".
func (f *File[Header, Weights]) Decode(data []byte) (checksum string, err error) {
	_, afterMagic, _ := bytes.Cut(data, []byte("\n"))
	headerLine, body, _ := bytes.Cut(afterMagic, []byte("\n"))
	var version struct {
		Format int `json:"format"`
	}
	versionErr := json.Unmarshal(headerLine, &version)
	// A newer format may well look damaged, so the format is checked first.
	if version.Format > Format {
		return "", fmt.Errorf("it has model format %d, and this fivedice reads up to %d; use a newer fivedice",
			version.Format, Format)
	}
	baseSize := len(body) - binary.Size(&f.Weights) - sha256.Size
	if versionErr != nil || version.Format != Format || baseSize < 0 || json.Unmarshal(headerLine, &f.Header) != nil {
		return "", ErrDamaged
	}
	sum := sha256.Sum256(data[:len(data)-sha256.Size])
	if !bytes.HasSuffix(data, sum[:]) {
		return "", fmt.Errorf("%w: the checksum does not match", ErrDamaged)
	}
	f.Base = body[:baseSize]
	_, err = binary.Decode(body[baseSize:], binary.LittleEndian, &f.Weights)
	return hex.EncodeToString(sum[:]), err
}
