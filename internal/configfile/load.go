package configfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"fivedice/internal/spelling"
)

// BuiltIn is an experiment that comes with the program.
type BuiltIn struct {
	// Name is what [Load] and [FindBuiltIn] know it by.
	Name string
	// Help says what it is about. It is the comment on the file's first line.
	Help string
	// YAML is the config's text.
	YAML []byte
}

// BuiltIns returns the built-in experiments, in the order of their files' names. Package configs
// holds the files, and imports this one, so callers pass them in.
func BuiltIns(builtInFiles fs.FS) []BuiltIn {
	var all []BuiltIn
	files, _ := fs.Glob(builtInFiles, "*.yaml") // Embedded files are always there.
	for _, file := range files {
		data, _ := fs.ReadFile(builtInFiles, file)
		firstLine, _, _ := strings.Cut(string(data), "\n")
		all = append(all, BuiltIn{
			Name: strings.TrimSuffix(file, ".yaml"),
			Help: strings.TrimPrefix(firstLine, "# "),
			YAML: data,
		})
	}
	return all
}

// FindBuiltIn returns the built-in experiment of a name, in any case and with any of "-", "_"
// or a space between its words. For an unknown name, the error suggests the nearest.
func FindBuiltIn(builtInFiles fs.FS, name string) (BuiltIn, error) {
	var names []string
	for _, builtIn := range BuiltIns(builtInFiles) {
		if spelling.Fold(builtIn.Name) == spelling.Fold(name) {
			return builtIn, nil
		}
		names = append(names, builtIn.Name)
	}
	return BuiltIn{}, spelling.Unknown("built-in experiment", name, names)
}

// Load reads and checks the config in a file or, if there is no such file, the built-in
// experiment of that name. Relative paths in a file start from its folder, and a config without
// a name takes the file's. Load reads the models that the config names, but starts no program.
//
// A file named config.yaml or tuned.yaml, as in a results folder, takes the copies of its models
// that [Config.Files] put beside it. Any other takes such a copy only if the model itself is gone.
func Load(builtInFiles fs.FS, path string, flags Flags) (*Config, error) {
	return WithoutRuleSweep(LoadAny(builtInFiles, path, flags))
}

// LoadAny is [Load], but also takes a config that has a [RuleSweep].
func LoadAny(builtInFiles fs.FS, path string, flags Flags) (*Config, error) {
	info, err := os.Stat(path)
	isFolder := err == nil && info.IsDir()
	if isFolder || errors.Is(err, fs.ErrNotExist) {
		return loadBuiltIn(builtInFiles, path, isFolder, flags)
	}
	data, err := readFileUpTo(path, maxBytes)
	if err != nil {
		return nil, &Error{Source: path, Cause: err}
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return parse(input{
		source:      path,
		defaultName: name,
		dir:         filepath.Dir(path),
		data:        data,
		isSaved:     slices.Contains(savedConfigNames, filepath.Base(path)),
	}, flags)
}

// loadBuiltIn is Load for a path that names no file. Its error depends on what was likely meant.
func loadBuiltIn(builtInFiles fs.FS, path string, isFolder bool, flags Flags) (*Config, error) {
	builtIn, err := FindBuiltIn(builtInFiles, path)
	if err == nil {
		return parse(input{source: builtIn.Name, defaultName: builtIn.Name, dir: ".", data: builtIn.YAML}, flags)
	}
	looksLikeFileName := strings.ContainsAny(path, `./\`)
	switch {
	case isFolder:
		return nil, errorAt(path, noLine, "this is a folder; to repeat a run, name the config.yaml in it")
	case looksLikeFileName:
		return nil, errorAt(path, noLine, "there is no such file")
	default:
		return nil, errorAt(path, noLine, "no such file, and %w", err)
	}
}

// Read is [Load] for a config in a stream. name stands for the file in errors, and is the
// config's name unless it has its own. Relative paths start from the working directory.
func Read(name string, r io.Reader, flags Flags) (*Config, error) {
	return WithoutRuleSweep(ReadAny(name, r, flags))
}

// ReadAny is [Read], but also takes a config that has a [RuleSweep].
func ReadAny(name string, r io.Reader, flags Flags) (*Config, error) {
	data, err := readUpTo(r, maxBytes)
	if err != nil {
		return nil, &Error{Source: name, Cause: err}
	}
	return parse(input{source: name, defaultName: name, dir: ".", data: data}, flags)
}

// readUpTo stops one byte past the limit, so that the caller can tell when there was too much.
func readUpTo(r io.Reader, limit int64) ([]byte, error) {
	return io.ReadAll(io.LimitReader(r, limit+1))
}

func readFileUpTo(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return readUpTo(file, limit)
}
