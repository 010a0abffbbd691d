//go:build !(amd64 || arm64) || purego

package kernel

// detect returns the only level that this build has.
func detect() level { return plainGo }
