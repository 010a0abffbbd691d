package main

import "runtime/debug"

// releaseName is set by `make dist` and `make build`, from git's name for the commit.
var releaseName string

// version says what this program was built from.
func version() string {
	if releaseName != "" {
		return releaseName
	}
	text := "unreleased"
	info, hasInfo := debug.ReadBuildInfo()
	if !hasInfo {
		return text
	}
	for _, setting := range info.Settings {
		switch {
		case setting.Key == "vcs.revision":
			text = setting.Value
		case setting.Key == "vcs.modified" && setting.Value == "true":
			text += "-dirty"
		}
	}
	return text
}
