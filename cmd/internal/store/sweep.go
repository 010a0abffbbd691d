package store

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// Sweep is the record of a sweep of rules. The games are in the runs of its settings.
type Sweep struct {
	// Variables names what is varied, and Labels what a reader knows each of them by.
	Variables []string `json:"variables"`
	Labels    []string `json:"labels"`
	// Settings is in the config's order.
	Settings []Setting `json:"settings"`
}

// Setting is one run of a Sweep.
type Setting struct {
	// Values holds a value for each variable.
	Values []string `json:"values"`
	// Folder names the run's subfolder, and Experiment is the run's.
	Folder     string `json:"folder"`
	Experiment string `json:"experiment"`
}

// HoldsSweep reports whether a folder is that of a sweep of rules.
func HoldsSweep(dir string) bool { return looksLikeRecord(filepath.Join(dir, SettingsFile)) }

// clearSettings clears the subfolders of the sweep that a folder holds, and removes those that are then empty.
func (f *Folder) clearSettings() error {
	sweep, _ := Read[Sweep](f.Dir, SettingsFile) // A damaged record names no subfolders.
	if sweep == nil {
		return nil
	}
	for _, setting := range sweep.Settings {
		dir := f.path(setting.Folder)
		isInUse := slices.ContainsFunc(f.Subfolders, func(name string) bool { return SameFile(f.path(name), dir) })
		if isInUse || !exists(filepath.Join(dir, manifestFile)) {
			continue
		}
		stale, err := Open(dir)
		if err != nil {
			return err
		}
		if err := errors.Join(stale.Clear(), stale.Close()); err != nil {
			return err
		}
		if len(stale.manifest) == 0 {
			_ = os.Remove(stale.path(manifestFile))
			_ = os.Remove(stale.path(lockFile))
			_ = syscall.Rmdir(dir) // It fails if the user has files there, or made it a link.
		}
	}
	return nil
}

// UnmarshalJSON decodes a record, and refuses one that contradicts itself or leads out of its folder.
func (s *Sweep) UnmarshalJSON(data []byte) error {
	type plain Sweep // Without methods, so that decoding it does not come back here.
	if err := json.Unmarshal(data, (*plain)(s)); err != nil {
		return err
	}
	isValid := len(s.Variables) > 0 && len(s.Labels) == len(s.Variables)
	for _, setting := range s.Settings {
		isSubfolder := filepath.IsLocal(setting.Folder) && !strings.ContainsAny(setting.Folder, `./\`)
		isValid = isValid && isSubfolder && len(setting.Values) == len(s.Variables)
	}
	if !isValid {
		return errors.New("it describes no sweep")
	}
	return nil
}

// Name names a setting, as in "bonus=20".
func (s *Sweep) Name(setting Setting) string {
	var parts []string
	for i, label := range s.Labels {
		parts = append(parts, label+"="+setting.Values[i])
	}
	return strings.Join(parts, ", ")
}
