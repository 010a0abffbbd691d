package main

import (
	"regexp"
	"strings"
)

// plainWord matches what a shell takes as one word, just as it is.
var plainWord = regexp.MustCompile(`^[\pL\pM\pN_.,:=/+-]+$`)

// commandLine returns a command of fivedice as it is typed into a POSIX shell.
func commandLine(args ...string) string {
	words := []string{"fivedice"}
	for _, arg := range args {
		if !plainWord.MatchString(arg) {
			arg = "'" + strings.ReplaceAll(arg, "'", `'\''`) + "'"
		}
		words = append(words, arg)
	}
	return strings.Join(words, " ")
}

// pathArgument keeps a file's path from being taken for a flag, or for standard input.
func pathArgument(path string) string {
	if strings.HasPrefix(path, "-") {
		return "./" + path
	}
	return path
}
