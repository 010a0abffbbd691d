package configfile

import (
	"cmp"
	"fmt"
	"slices"

	"fivedice/internal/limits"
	"fivedice/strategies"
)

// This file reads and writes the opponents, each of which may have a start of its own.

const (
	startKey = "start"
	// A finished opponent's start has just these two keys.
	startScoreKey = "score"
	startOverKey  = "over"
)

func (c *Config) readOpponents(n *node) ([]strategy, error) {
	const maxOpponents = limits.MaxSeats - 1
	items := n.elements()
	if len(items) == 0 || len(items) > maxOpponents {
		return nil, n.errorf("a table seats 1 to %d opponents, not %d", maxOpponents, len(items))
	}
	return readEach(items, c.readOpponentEntry)
}

func (c *Config) readOpponentEntry(n *node) (strategy, error) {
	fields, err := strategyFields(n, startKey)
	if err != nil {
		return strategy{}, err
	}
	start, err := optional(fields[startKey], nil, c.readOwnStart)
	if err != nil {
		return strategy{}, err
	}
	if start != nil && start.FinalScore != nil {
		return c.readFinishedEntry(n, fields, start)
	}
	return c.reader.readStrategyFields(n, fields, start)
}

// readFinishedEntry reads an opponent whose game is over. It makes no move, so it needs no player.
// One that it names all the same is read for slips, and then only lends its name.
func (c *Config) readFinishedEntry(n *node, fields map[string]*node, start *strategies.Start) (strategy, error) {
	name, err := optional(fields["name"], fmt.Sprintf("a score of %d", *start.FinalScore), readName)
	if err != nil {
		return strategy{}, err
	}
	describesPlayer := func(key string) bool { return key != "name" && fields[key] != nil }
	if slices.ContainsFunc(strategyKeys, describesPlayer) {
		played, err := c.reader.readStrategyFields(n, fields, start)
		if err != nil {
			return strategy{}, err
		}
		name = played.Name
	}
	return strategy{Spec: strategies.Spec{Name: name, Start: start}, written: n}, nil
}

// readOwnStart reads an opponent's start. It returns nil for the table's own position, so that
// writing that out again makes no other experiment.
func (t *Table) readOwnStart(n *node) (*strategies.Start, error) {
	playing, finished, err := t.readOpponentStart(n)
	if playing == nil {
		return finished, err
	}
	start := &strategies.Start{Position: playing.Game.Position()}
	if t.ownStartToNode(start).label() == cmp.Or(t.start, newMapping()).label() {
		return nil, nil //nolint:nilnil // No start of its own is not an error.
	}
	return start, nil
}

// readOpponentStart returns either the table at an opponent's position, or the start of one who has finished.
func (t *Table) readOpponentStart(n *node) (playing *Table, finished *strategies.Start, err error) {
	positionKeys := settingKeys(t.Game.Catalogue().PositionKeys)
	keys := slices.Clone(positionKeys)
	if !slices.Contains(keys, startScoreKey) {
		keys = append(keys, startScoreKey)
	}
	fields, err := n.fields("a position", append(keys, startOverKey)...)
	if err != nil {
		return nil, nil, err
	}
	isOver, err := optional(fields[startOverKey], false, (*node).boolean)
	if err != nil {
		return nil, nil, err
	}
	if isOver {
		finished, err = t.readFinishedStart(n, fields, positionKeys)
		return nil, finished, err
	}

	score := fields[startScoreKey]
	ifFinished := "for a finished game, write " + finishedExample
	if score != nil {
		ifFinished = fmt.Sprintf("for a finished game, write {%s: %.20s, %s: true}", startScoreKey, score.text, startOverKey)
	}
	open := fields[openKey]
	switch {
	case score != nil && !slices.Contains(positionKeys, startScoreKey):
		return nil, nil, score.errorf("the score of a game in progress follows from its sheet; %s", ifFinished)
	case score != nil && open == nil && !score.is("0"):
		return nil, nil, n.errorf("a score alone is no position; give the open boxes or, %s", ifFinished)
	case open != nil && (open.kind == listNode && len(open.items) == 0 || open.is("none")):
		return nil, nil, open.errorf("no box is open, so this game is over; %s", ifFinished)
	}
	playing, err = t.readStartFields(n, fields, positionUse{needsScore: true})
	return playing, nil, err
}

func (t *Table) readFinishedStart(
	n *node, fields map[string]*node, positionKeys []string,
) (*strategies.Start, error) {
	for _, key := range positionKeys {
		if key != startScoreKey && fields[key] != nil {
			return nil, fields[key].errorf("a finished game has no %s, only its score, as in %s", key, finishedExample)
		}
	}
	if fields[startScoreKey] == nil {
		return nil, n.errorf("a finished game needs its score, as in %s", finishedExample)
	}
	score, err := fields[startScoreKey].integer()
	if err != nil {
		return nil, err
	}
	start := &strategies.Start{FinalScore: &score}
	_, err = t.Game.Check(strategies.Spec{Start: start})
	return start, fields[startScoreKey].wrapError(err)
}

// ownStartToNode writes an opponent's start, with every key of its position.
func (t *Table) ownStartToNode(start *strategies.Start) *node {
	switch {
	case start.FinalScore != nil:
		n := mappingOf(startScoreKey, newInteger(*start.FinalScore))
		n.add(startOverKey, newBoolean(true))
		return n
	case start.Position == nil:
		return newMapping()
	}
	return settingsToNode(start.Position, t.Game.Catalogue().PositionKeys)
}

func (c *Config) opponentToNode(s strategy) *node {
	if s.Start == nil {
		return c.strategyToNode(s)
	}
	n := mappingOf("name", newText(s.Name))
	if s.Start.FinalScore == nil {
		n = c.strategyToNode(s)
	}
	n.add(startKey, c.ownStartToNode(s.Start))
	return n
}

// ownStartLabels returns what the opponents' own starts add to the config's identity.
func (c *Config) ownStartLabels() []string {
	var labels []string
	for i, opponent := range c.opponents {
		if opponent.Start != nil {
			labels = append(labels, fmt.Sprintf("opponent %d from %s", i+1, c.ownStartToNode(opponent.Start).label()))
		}
	}
	return labels
}
