//go:build !(amd64 || arm64) || purego

// The compiler accepts the declarations of assembly.go only in a package that has an assembly file.
