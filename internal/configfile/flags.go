package configfile

import "fivedice/sim/dice"

// Flags overrides parts of a config, as the command line does. The zero value overrides nothing.
// Values take the same forms as in a file, and an error in one names its flag, such as --games.
type Flags struct {
	// Games, Seed and Rules, unless empty, replace the number of games, the seed and the preset.
	// The config's house rules still apply to the new preset.
	Games, Seed, Rules string
	// Set holds house rules as KEY=VALUE. Each replaces the config's rule of that key.
	Set []string
	// Title, unless empty, replaces the title.
	Title string
	// Until, unless empty, replaces until with {diff: Until}.
	Until string
}

// flagIfGiven returns a flag's value as a node, or nil if it is empty.
func flagIfGiven(flag, text string) *node {
	if text == "" {
		return nil
	}
	return newFlag(flag, text)
}

// Integer reads a flag's whole number, which must be from low to high.
func Integer(flag, text string, low, high int64) (int64, error) {
	return newFlag(flag, text).int64Between("it", low, high)
}

// Seed reads a flag's seed.
func Seed(flag, text string) (uint64, error) { return newFlag(flag, text).seed() }

// Title reads a flag's title.
func Title(flag, text string) (string, error) { return readTitle(newFlag(flag, text)) }

// Range reads a flag's LOW..HIGH.
func Range(flag, text string) (low, high int, err error) { return newFlag(flag, text).integerRange() }

// Dice reads a flag's five dice: 1,2,5,5,6 or 1-2-5-5-6 or 12556.
func Dice(flag, text string) (dice.Hand, error) { return newFlag(flag, text).hand() }
