// Package browser is for what differs on the site, where the code runs as WebAssembly in a worker. Memory is
// scarce there, and large files are fetched when they are wanted.
package browser

import "runtime"

// Running is true on the site. It is a constant, so each build leaves out what only the other one uses.
const Running = runtime.GOOS == "js"

// MostTableBytes bounds an exact solve on the site, so that it fits in a phone. Beyond it, an estimate stands.
const MostTableBytes = 128 << 20

// Files are those that `make site` writes beside the program.
type Files interface {
	// Read waits for a file. It has no error: a failed download ends the worker, and ask.js starts another.
	Read(name string) []byte
	// Expect begins to fetch a file that will soon be read.
	Expect(name string)
}

// Site is set by the site's program before all else. It is nil unless Running.
var Site Files
