package configfile

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"unicode/utf8"

	"fivedice/internal/limits"

	"gonum.org/v1/gonum/stat/combin"
)

const (
	defaultGames = 1_000_000
	defaultSeed  = 1
	minSeats     = 2
)

var configKeys = []string{
	"name", "title", "game", "rules", "games", "seed", "start", "strategies",
	"tournament", "opponents", "until", "regret", "exact", "tune", "vary",
}

// input is a config's bytes, and where they came from.
type input struct {
	data []byte
	// source names the config in errors.
	source string
	// defaultName is the name of a config that gives none.
	defaultName string
	// dir is the folder from which relative paths start.
	dir string
	// isSaved is true for a config that fivedice saved in a results folder.
	isSaved bool
}

// parse reads and checks a config.
func parse(in input, flags Flags) (*Config, error) {
	root, err := decode(in.source, in.data, "`fivedice init express-blog` writes a config to start from")
	if err != nil {
		return nil, err
	}
	fields, err := root.fields("an experiment", configKeys...)
	if err != nil {
		return nil, err
	}
	if fields["vary"] != nil && fields["game"] != nil {
		return readRuleSweep(in, root, fields, flags)
	}
	return readConfig(in, root, fields, flags)
}

// readConfig reads the fields of a config with one set of rules.
func readConfig(in input, root *node, fields map[string]*node, flags Flags) (*Config, error) {
	dir, err := filepath.Abs(in.dir)
	if err != nil {
		return nil, err
	}
	table, err := readTable(root, fields, flags, positionUse{})
	if err != nil {
		return nil, err
	}

	c := &Config{
		Table:   table,
		Name:    in.defaultName,
		Games:   defaultGames,
		Seed:    defaultSeed,
		Goal:    Goal{Maximize: goalMean},
		HasGoal: fields["tune"] != nil,
		reader:  newStrategyReader(table.Game, dir, in.isSaved),
	}
	if err := c.readOptions(fields, flags); err != nil {
		return nil, err
	}
	if err := c.readEntries(cmp.Or(fields["strategies"], root.withKind(emptyNode))); err != nil {
		return nil, err
	}
	c.opponents, err = optional(fields["opponents"], nil, c.readOpponents)
	if err != nil {
		return nil, err
	}
	for i := range c.opponents {
		c.opponents[i].Over = "" // An opponent has no effect to measure.
	}
	if err := c.checkScoreIsGiven(fields["start"]); err != nil {
		return nil, err
	}
	if c.OnlyDiffs && len(c.lineup().Strategies) < 2 {
		return nil, cmp.Or(flagIfGiven("--until", flags.Until), fields["until"]).errorf(
			"a difference needs two strategies; for the mean of one, write until: {ci: %v}", c.Until)
	}
	if err := c.checkLineup(fields); err != nil {
		return nil, err
	}
	if in.isSaved {
		if err := UseKeptExpert(c, dir); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// readOptions reads the keys that say how to run the experiment. One that is absent keeps its default.
func (c *Config) readOptions(fields map[string]*node, flags Flags) error {
	options := []keyRow{
		keyFor("name", &c.Name, readName),
		keyFor("title", &c.Title, readTitle),
		keyFor("games", &c.Games, readGames),
		keyFor("seed", &c.Seed, (*node).seed),
		keyFor("tournament", &c.seats, readTournament),
		{name: "until", store: c.readUntil},
		keyFor("regret", &c.regret, (*node).boolean),
		keyFor("tune", &c.Goal, readGoal),
		keyFor("exact", &c.exact, readExact),
	}
	overrides := map[string]*node{
		"title": flagIfGiven("--title", flags.Title),
		"games": flagIfGiven("--games", flags.Games),
		"seed":  flagIfGiven("--seed", flags.Seed),
	}
	if flags.Until != "" {
		overrides["until"] = mappingOf(untilDiff, newFlag("--until", flags.Until))
	}
	// A key is read even if a flag overrides it, so that a mistake in either is reported.
	return cmp.Or(readKeys(fields, options...), readKeys(overrides, options...))
}

func readTitle(n *node) (string, error) {
	if !utf8.ValidString(n.text) { // Only a flag's can be: a file has been checked as a whole.
		return "", n.errorf("a title must be in UTF-8")
	}
	return n.singleLine("a title")
}

func readGames(n *node) (int64, error) { return n.int64Between("games", 1, limits.MaxGames) }

func readExact(n *node) (*bool, error) {
	exact, err := n.boolean()
	return &exact, err
}

func readTournament(n *node) (seats int, err error) {
	readSeats := func(n *node) (int, error) { return n.integerBetween("seats", minSeats, limits.MaxSeats) }
	err = n.readMapping("a tournament, as in {seats: 2}", 1, keyFor("seats", &seats, readSeats))
	return seats, err
}

// The keys of until.
const (
	untilCI   = "ci"
	untilDiff = "diff"
)

func (c *Config) readUntil(n *node) error {
	fields, err := n.fields("a precision, as in {diff: 0.1}", untilCI, untilDiff)
	if err != nil {
		return err
	}
	if len(fields) != 1 {
		return n.errorf("until needs one key: diff for the differences, or ci for the means too")
	}
	c.OnlyDiffs = fields[untilDiff] != nil
	c.Until, err = n.items[0].float()
	if err == nil && c.Until <= 0 {
		return n.items[0].errorf("%s must be above 0", c.untilKey())
	}
	return err
}

func (c *Config) untilKey() string {
	if c.OnlyDiffs {
		return untilDiff
	}
	return untilCI
}

// readGoal reads mean, win_share or {at_least: 600}, each alone or as the value of maximize.
func readGoal(n *node) (Goal, error) {
	if n.kind != mappingNode {
		word, err := n.word("goal", []string{goalMean, goalWinShare})
		return Goal{Maximize: word}, err
	}
	fields, err := n.fields("a goal", "maximize", "maximise", goalAtLeast)
	if err != nil {
		return Goal{}, err
	}
	if len(fields) != 1 {
		return Goal{}, n.errorf(
			"tune needs one goal: maximize: mean, maximize: win_share or maximize: {at_least: 600}")
	}
	if fields[goalAtLeast] == nil {
		return readGoal(n.items[0])
	}
	score, err := fields[goalAtLeast].integer()
	return Goal{Maximize: goalAtLeast, AtLeast: score}, err
}

// readEntries reads the value of strategies. Each entry may build on those before it.
func (c *Config) readEntries(n *node) error {
	items := n.elements()
	if len(items) == 0 {
		return n.errorf("the config needs strategies, as in strategies: [greedy, random]")
	}
	lineOfName := map[string]int{}
	for _, item := range items {
		e, err := c.readEntry(item)
		if err != nil {
			return err
		}
		// The end points of a sweep that is too large to run are there only to be checked, so their names may clash.
		isOnlyChecked := e.sweep != nil && e.sweep.pointCount() > limits.MaxStrategies
		for _, s := range e.strategies {
			if !isOnlyChecked {
				if line, taken := lineOfName[s.Name]; taken {
					return item.errorf("the name %q is taken by the strategy on line %d; give each a name of its own",
						s.Name, line)
				}
				lineOfName[s.Name] = s.written.line
			}
			c.reader.earlier[s.Name] = s
			if len(c.reader.earlier) > limits.MaxStrategies {
				return item.errorf("an experiment has at most %d strategies", limits.MaxStrategies)
			}
		}
		c.entries = append(c.entries, e)
	}
	return nil
}

// readEntry reads a strategy or a sweep. If the sweep is too large to run, it sets c.tooLargeToRun.
func (c *Config) readEntry(item *node) (entry, error) {
	if start := item.field(startKey); start != nil {
		return entry{}, start.errorf("only an entry of opponents can have a start of its own; " +
			"all the strategies, in a tournament too, play from the start at the top of the config")
	}
	if item.field("vary") == nil {
		s, err := c.reader.readStrategy(item)
		return entry{strategies: []strategy{s}}, err
	}
	varied, err := readSweep(c.reader.snapshot(), item)
	if err != nil {
		return entry{}, err
	}

	// A sweep that can only be tuned is still checked, at both its ends.
	points := varied.endPoints()
	count := varied.pointCount()
	switch {
	case count <= limits.MaxStrategies:
		points = varied.allPoints()
	case math.IsInf(count, 1):
		c.tooLargeToRun = item.errorf("vary has a range with no step, or with over %d values; "+
			"run needs a coarser step, but tune can search it", limits.MaxStrategies)
	default:
		c.tooLargeToRun = item.errorf("vary makes %.4g strategies; "+
			"run plays at most %d, but tune can search them", count, limits.MaxStrategies)
	}
	result := entry{sweep: varied}
	for _, point := range points {
		s, err := varied.strategyAt(point)
		if err != nil {
			return entry{}, err
		}
		result.strategies = append(result.strategies, s)
	}
	return result, nil
}

// checkLineup reports keys that are each valid, but do not go together.
func (c *Config) checkLineup(fields map[string]*node) error {
	all := c.allStrategies()
	if c.seats > 0 {
		if c.opponents != nil {
			return fields["opponents"].errorf("an experiment has either a tournament or opponents, not both")
		}
		if err := checkTournament(fields["tournament"], len(all), c.seats); err != nil {
			return err
		}
	}
	watcher := slices.IndexFunc(all, func(s strategy) bool { return s.watchesOpponents })
	if watcher >= 0 && c.seats == 0 && c.opponents == nil {
		return all[watcher].written.errorf(
			"%q watches its opponents, so the config needs opponents or a tournament", all[watcher].Name)
	}
	if c.Goal.Maximize == goalWinShare && c.opponents == nil {
		return fields["tune"].errorf("a win share needs opponents, as in opponents: [greedy]")
	}
	return nil
}

func checkTournament(tournament *node, strategyCount, seats int) error {
	if seats > strategyCount {
		return tournament.errorf("%d seats need at least %[1]d strategies, and there are %d",
			seats, strategyCount)
	}
	tables := combin.Binomial(strategyCount, seats)
	if tables > limits.MaxTables {
		return tournament.errorf("%d strategies at %d seats make %d tables; the limit is %d",
			strategyCount, seats, tables, limits.MaxTables)
	}
	return nil
}
