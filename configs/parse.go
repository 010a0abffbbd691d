package configs

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"fivedice/sim"
)

const (
	defaultGames = 1_000_000
	defaultSeed  = 1
)

var configKeys = []string{"name", "game", "rules", "games", "seed", "start", "strategies", "tournament", "opponents", "until", "regret", "exact", "tune"}

// parse reads a config. Its errors name source, and its paths start from dir.
func parse(name, source, dir string, data []byte, flags Flags) (*Config, error) {
	root, err := decode(source, data)
	if err != nil {
		return nil, err
	}
	f, err := root.fields("an experiment", configKeys...)
	if err != nil {
		return nil, err
	}
	if f["game"] == nil {
		return nil, root.errorf("the config needs game: yacht or game: express")
	}
	c := &Config{Name: name, Games: defaultGames, Seed: defaultSeed, Goal: Goal{Maximize: "mean"}}
	var game string
	read(&err, f["game"], &game, readGame)
	read(&err, f["game"], &c.Table, func(*node) (*Table, error) { return readTable(game, f["rules"], f["start"], flags) })
	read(&err, f["name"], &c.Name, func(n *node) (string, error) { return n.phrase("a name") })
	for _, n := range []*node{f["games"], given("--games", flags.Games)} {
		read(&err, n, &c.Games, between[int64]("games", 1, sim.MaxGames))
	}
	for _, n := range []*node{f["seed"], given("--seed", flags.Seed)} {
		read(&err, n, &c.Seed, (*node).seed)
	}
	read(&err, f["tournament"], &c.seats, readSeats)
	read(&err, f["until"], &c.Until, readUntil)
	read(&err, f["regret"], &c.regret, (*node).boolean)
	read(&err, f["tune"], &c.Goal, readGoal)
	read(&err, f["exact"], &c.exact, func(n *node) (*bool, error) {
		exact, err := n.boolean()
		return &exact, err
	})
	if err != nil {
		return nil, err
	}
	c.reader = reader{Table: c.Table, dir: dir, earlier: map[string]strategy{}, models: map[string][]byte{}, work: new(int)}
	if err := c.readStrategies(cmp.Or(f["strategies"], &node{source: source, line: root.line})); err != nil {
		return nil, err
	}
	if read(&err, f["opponents"], &c.opponents, c.readOpponents); err != nil {
		return nil, err
	}
	return c, c.checkSeating(f)
}

func given(flag, text string) *node {
	if text == "" {
		return nil
	}
	return flagNode(flag, text)
}

// only reads a mapping that has just one key.
func (n *node) only(what, key string) (*node, error) {
	f, err := n.fields(what, key)
	if err == nil && f[key] == nil {
		err = n.errorf("expected %s", what)
	}
	return f[key], err
}

func readSeats(n *node) (seats int, err error) {
	value, err := n.only("a tournament, as in {seats: 2}", "seats")
	read(&err, value, &seats, between("seats", 2, sim.MaxSeats))
	return seats, err
}

func readUntil(n *node) (width float64, err error) {
	value, err := n.only("a precision, as in {ci: 0.1}", "ci")
	if read(&err, value, &width, (*node).real); err == nil && width <= 0 {
		err = value.errorf("ci must be above 0")
	}
	return width, err
}

func readGoal(n *node) (goal Goal, err error) {
	if n.kind == mapping {
		f, err := n.fields("a goal", "maximize", "maximise", "at_least")
		if err == nil && len(f) != 1 {
			err = n.errorf("tune needs one goal: maximize: mean, maximize: win_share or maximize: {at_least: 600}")
		}
		if err != nil {
			return goal, err
		}
		if f["at_least"] == nil {
			return readGoal(n.items[0])
		}
		goal.Maximize = "at_least"
		goal.AtLeast, err = f["at_least"].integer()
		return goal, err
	}
	goal.Maximize, err = n.word("goal", []string{"mean", "win_share"})
	return goal, err
}

func (c *Config) readStrategies(n *node) error {
	items := n.elements()
	if len(items) == 0 {
		return n.errorf("the config needs strategies, as in strategies: [greedy, random]")
	}
	for _, item := range items {
		e, err := c.readEntry(item)
		if err != nil {
			return err
		}
		for _, s := range e.strategies {
			if twin, taken := c.reader.earlier[s.Name]; taken && c.unplayable == nil {
				return item.errorf("the name %q is taken by the strategy on line %d; give each a name of its own", s.Name, twin.at.line)
			}
			if c.reader.earlier[s.Name] = s; len(c.reader.earlier) > sim.MaxStrategies {
				return item.errorf("an experiment has at most %d strategies", sim.MaxStrategies)
			}
		}
		c.entries = append(c.entries, e)
	}
	return nil
}

func (c *Config) readEntry(item *node) (e entry, err error) {
	if item.field("vary") == nil {
		s, err := c.reader.strategy(item)
		return entry{strategies: []strategy{s}}, err
	}
	asItStands := c.reader
	asItStands.earlier = maps.Clone(c.reader.earlier)
	if e.sweep, err = readSweep(asItStands, item); err != nil {
		return e, err
	}
	points := e.sweep.corners()
	switch size := e.sweep.size(); {
	case size <= sim.MaxStrategies:
		points = e.sweep.points()
	case math.IsInf(size, 1):
		c.unplayable = item.errorf("vary has a range with no step, or with over %d values; run needs a coarser step, but tune can search it", sim.MaxStrategies)
	default:
		c.unplayable = item.errorf("vary makes %.4g strategies; run plays at most %d, but tune can search them", size, sim.MaxStrategies)
	}
	for _, point := range points {
		s, err := e.sweep.at(point)
		if err != nil {
			return e, err
		}
		e.strategies = append(e.strategies, s)
	}
	return e, nil
}

func (c *Config) readOpponents(n *node) (opponents []strategy, err error) {
	items := n.elements()
	if len(items) == 0 || len(items) >= sim.MaxSeats {
		return nil, n.errorf("a table seats 1 to %d opponents, not %d", sim.MaxSeats-1, len(items))
	}
	opponents = make([]strategy, len(items))
	for i, item := range items {
		read(&err, item, &opponents[i], c.reader.strategy)
	}
	return opponents, err
}

func (c *Config) checkSeating(f map[string]*node) error {
	all, tables := c.strategies(), 1
	for i := range c.seats {
		tables = tables * (len(all) - i) / (i + 1)
	}
	watcher := slices.IndexFunc(all, func(s strategy) bool { return s.watches })
	switch {
	case c.seats > 0 && c.opponents != nil:
		return f["opponents"].errorf("an experiment has either a tournament or opponents, not both")
	case c.seats > len(all):
		return f["tournament"].errorf("%d seats need at least %[1]d strategies, and there are %d", c.seats, len(all))
	case tables > sim.MaxTables:
		return f["tournament"].errorf("%d strategies at %d seats make %d tables; the limit is %d", len(all), c.seats, tables, sim.MaxTables)
	case watcher >= 0 && c.seats == 0 && c.opponents == nil:
		return all[watcher].at.errorf("%q watches its opponents, so the config needs opponents or a tournament", all[watcher].Name)
	case c.Goal.Maximize == "win_share" && c.opponents == nil:
		return f["tune"].errorf("a win share needs opponents, as in opponents: [greedy]")
	case c.regret:
		lineup, _ := c.Lineup() // The corners of a large sweep serve as well.
		return f["regret"].blame(c.Game.CheckRegret(lineup))
	}
	return nil
}
