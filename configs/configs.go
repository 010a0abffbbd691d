// Package configs reads experiments from YAML, and holds the built-in ones. docs/config.md
// describes the format.
//
// To go from a config to its results:
//
//  1. Get a [Config] from [Load], for a file or a built-in experiment, or from [Read].
//  2. Call [Config.Lineup] for its players.
//  3. Pass those to the Experiment method of Config.Game, which builds the players.
//  4. Play the experiment with [fivedice/sim.Run], for the config's Games and Seed.
//
// The package's example does just that. Whatever is wrong or ambiguous is reported before any
// game is played, as an [*Error] with its line.
package configs

import (
	"embed"
	"errors"
	"io"

	"fivedice/internal/configfile"
	"fivedice/strategies"
)

// BuiltIns holds the YAML files of the built-in experiments.
//
//go:embed *.yaml
var BuiltIns embed.FS

// Flags overrides parts of a config, as the command's flags of the same names do. The zero value
// overrides nothing. The values take the same forms as in a file:
//
//	Flags{Games: "1e6", Seed: "7", Rules: "boxed", Set: []string{"penalty=100"}, Title: "Mild penalties"}
type Flags = configfile.Flags // The reader takes it, and this package imports the reader.

// Error is a mistake in a config or a flag. Source names the file or the flag, Line counts from 1 and
// is 0 where no one line is at fault, and Cause is the error that says what is wrong.
type Error = configfile.Error

// Config is a checked experiment. It must come from [Load] or [Read].
type Config struct {
	// Game builds players for the config's rules and starting position, and gives advice on that position.
	Game strategies.Game
	// Name is what the command calls the results folder. Title is the heading of the results, or empty.
	Name, Title string
	// Games is the number of games for each strategy.
	Games int64
	// Seed decides the dice.
	Seed uint64

	read *configfile.Config
}

// Load reads and checks the config in a file or, if there is no such file, the built-in
// experiment of that name. Relative paths in a file start from its folder, and a config without
// a name takes the file's. Load reads the models that the config names, but starts no program.
func Load(path string, flags Flags) (*Config, error) {
	return newConfig(configfile.Load(BuiltIns, path, flags))
}

// Read is [Load] for a config in a stream. name stands for the file in errors, and is the
// config's name unless it has its own. Relative paths start from the working directory.
func Read(name string, r io.Reader, flags Flags) (*Config, error) {
	return newConfig(configfile.Read(name, r, flags))
}

func newConfig(read *configfile.Config, err error) (*Config, error) {
	if err != nil {
		return nil, err
	}
	return &Config{Game: read.Game, Name: read.Name, Title: read.Title, Games: read.Games, Seed: read.Seed, read: read}, nil
}

// Lineup returns the players, with a strategy for each point of each sweep. It fails if a sweep
// has too many points to run.
func (c *Config) Lineup() (strategies.Lineup, error) {
	if c.read == nil {
		return strategies.Lineup{}, errors.New("the config is empty: it must come from Load or Read")
	}
	return c.read.Lineup()
}
