package configfile

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"fivedice/internal/games"
	"fivedice/internal/registry"
	"fivedice/internal/spelling"
	"fivedice/strategies"
)

// maxScore bounds the score that a strategy aims at.
const maxScore = 1_000_000

var strategyKeys = []string{"name", "play", "habits", "then", "adapt", "mistakes", "score", "model", "weights", "vary"}

// strategy is a checked spec, and what the config said beyond it.
type strategy struct {
	strategies.Spec
	// modelPath is the model's path as the config gives it.
	modelPath        string
	watchesOpponents bool
	// own holds the habits that it adds to those of what it plays.
	own ownHabits
	// written is the strategy as the config has it, for the line of an error.
	written *node
}

// strategyReader reads strategies, each of which may build on those before.
type strategyReader struct {
	game games.Game
	// dir is the absolute path of the folder from which relative paths start.
	dir string
	// earlier holds the strategies that play may name, by name.
	earlier map[string]strategy
	// models holds the content of each model file, by the path that the config gives.
	models map[string][]byte
	// isSaved is as in input.
	isSaved bool
	// replacedModels holds the paths of the models that differ from the saved copies that were read.
	replacedModels map[string]bool
	budget         *habitBudget
}

func newStrategyReader(game games.Game, dir string, isSaved bool) strategyReader {
	return strategyReader{
		game:           game,
		dir:            dir,
		earlier:        map[string]strategy{},
		models:         map[string][]byte{},
		isSaved:        isSaved,
		replacedModels: map[string]bool{},
		budget:         &habitBudget{},
	}
}

// snapshot returns a reader that will not know of later strategies. The models and budget are shared.
func (r *strategyReader) snapshot() strategyReader {
	snapshot := *r
	snapshot.earlier = maps.Clone(r.earlier)
	return snapshot
}

func (r *strategyReader) catalogue() *registry.Catalogue { return r.game.Catalogue() }

func (r *strategyReader) absolutePath(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(r.dir, path)
}

// readStrategy reads and checks a strategy without variables: a mapping, or just a name to play.
func (r *strategyReader) readStrategy(n *node) (strategy, error) {
	fields, err := strategyFields(n)
	if err != nil {
		return strategy{}, err
	}
	return r.readStrategyFields(n, fields, nil)
}

// readStrategyFields reads a strategy from its fields, and checks it for a start, or with nil for the config's.
func (r *strategyReader) readStrategyFields(
	n *node, fields map[string]*node, start *strategies.Start,
) (strategy, error) {
	s, err := r.readBase(n, fields)
	if err != nil {
		return strategy{}, err
	}
	s.written = n
	s.Start = start
	// The base may be a point of a sweep, but this strategy is not.
	s.Sweep = nil
	s.Added = false

	// A key that is absent keeps the base's value.
	s.own = ownHabits{}
	readWeights := func(n *node) (map[string]float64, error) { return r.readWeights(n, s.Weights) }
	err = readKeys(fields,
		keyFor("habits", &s.own.first, r.readHabits),
		keyFor("then", &s.own.last, r.readHabits),
		keyFor("adapt", &s.Adapt, (*node).boolean),
		keyFor("mistakes", &s.Mistakes, (*node).float),
		keyFor("score", &s.Score, readTarget),
		keyFor("weights", &s.Weights, readWeights),
		keyFor("model", &s.modelPath, r.readModel))
	if err != nil {
		return strategy{}, err
	}
	s.Model = r.models[s.modelPath]
	// A spec has one list, so a strategy is the same however its habits were written down.
	s.Habits = slices.Concat(s.own.first, s.Habits, s.own.last)
	s.Name, err = optional(fields["name"], r.defaultName(&s, fields), readName)
	if err != nil {
		return strategy{}, err
	}

	if err := r.budget.spend(s.Habits); err != nil {
		return strategy{}, n.wrapError(err)
	}
	s.watchesOpponents, err = r.game.Check(s.Spec)
	return s, n.wrapError(err)
}

// strategyFields returns a strategy's values by key. It may have some extra keys, beside the usual ones.
func strategyFields(n *node, extraKeys ...string) (map[string]*node, error) {
	if n.kind == scalarNode {
		return map[string]*node{"play": n}, nil
	}
	fields, err := n.fields("a strategy", slices.Concat(strategyKeys, extraKeys)...)
	if err != nil {
		return nil, err
	}
	// A sweep takes vary out before its strategies are read, so only an opponent gets here with it.
	if fields["vary"] != nil {
		return nil, fields["vary"].errorf("an opponent cannot vary")
	}
	return fields, nil
}

// readBase returns what a strategy builds on: that which play gives or, without play, its name.
func (r *strategyReader) readBase(n *node, fields map[string]*node) (strategy, error) {
	play := cmp.Or(fields["play"], fields["name"])
	if play == nil {
		return strategy{}, n.errorf("a strategy needs play:, naming one of %s", strings.Join(r.playable(r.catalogue()), ", "))
	}
	base, err := r.readPlay(play)
	if err != nil && fields["play"] == nil {
		return strategy{}, n.errorf("%.60q needs play:, naming one of %s",
			play.text, strings.Join(r.playable(r.catalogue()), ", "))
	}
	return base, err
}

// readPlay reads an outside program, or the name of a player or of another strategy.
func (r *strategyReader) readPlay(n *node) (strategy, error) {
	if n.kind == mappingNode {
		program, err := r.readProgram(n)
		if err != nil {
			return strategy{}, err
		}
		return strategy{Spec: strategies.Spec{Name: programName(program.Command), Program: program}}, nil
	}

	catalogue := r.catalogue()
	name, err := n.wordOfGame("player", catalogue, r.playable)
	if err != nil {
		return strategy{}, err
	}
	if catalogue.Player(name) != nil {
		return strategy{Spec: strategies.Spec{Name: name, Player: name}}, nil
	}
	if earlier, found := r.earlier[name]; found {
		// Words match whatever their dashes, but w=-7 is not w=7.
		if !slices.Equal(numbersIn(n.text), numbersIn(name)) {
			return strategy{}, n.errorf("no strategy before this one is named %.60q; did you mean %q?", n.text, name)
		}
		earlier.Over = name
		return earlier, nil
	}
	i := slices.IndexFunc(catalogue.Strategies, func(s registry.NamedStrategy) bool { return s.Name == name })
	return strategy{Spec: readyMadeSpec(catalogue.Strategies[i])}, nil
}

// readyMadeSpec copies the habits' values too, so that no caller can change the game's own tables.
func readyMadeSpec(named registry.NamedStrategy) strategies.Spec {
	spec := strategies.Spec{Name: named.Name, Player: named.Player}
	for _, habit := range named.Habits {
		habit.Numbers = slices.Clone(habit.Numbers)
		habit.Boxes = slices.Clone(habit.Boxes)
		spec.Habits = append(spec.Habits, habit)
	}
	return spec
}

var signedDigits = regexp.MustCompile(`(?:\B-)?\d+`)

func numbersIn(name string) []string { return signedDigits.FindAllString(normalize(name), -1) }

// playable lists what play may name, in order of precedence: the game's players, the config's
// earlier strategies, and the built-in strategies.
func (r *strategyReader) playable(catalogue *registry.Catalogue) []string {
	names := append(playerNames(catalogue), slices.Sorted(maps.Keys(r.earlier))...)
	for _, builtIn := range catalogue.Strategies {
		if _, redefined := r.earlier[builtIn.Name]; !redefined {
			names = append(names, builtIn.Name)
		}
	}
	return slices.Compact(names)
}

// nameLister lists a game's players, habits or the like.
type nameLister func(*registry.Catalogue) []string

// wordOfGame reads the name of one of a game's habits or the like. If only another game has it, the error says so.
func (n *node) wordOfGame(noun string, game *registry.Catalogue, namesOf nameLister) (string, error) {
	name, err := n.word(noun, namesOf(game))
	if err == nil {
		return name, nil
	}
	for _, other := range games.Catalogues() {
		if name, found := spelling.Find(n.text, namesOf(other)); found {
			return "", n.errorf("%s is a %s of %s, and this game is %s", name, noun, other.Name, game.Name)
		}
	}
	return "", err
}

func readTarget(n *node) (int, error) { return n.integerBetween("a target", 1, maxScore) }

// defaultName names a strategy after its base, whose name s still has, and what it adds to that.
func (r *strategyReader) defaultName(s *strategy, fields map[string]*node) string {
	name := s.Name
	for _, habit := range s.own.first {
		name += ", " + r.game.Catalogue().Label(habit)
	}
	for _, habit := range s.own.last {
		name += ", then " + r.game.Catalogue().Label(habit)
	}
	if fields["score"] != nil {
		name += fmt.Sprintf(" %d", s.Score)
	}
	if fields["adapt"] != nil {
		name += fmt.Sprintf(", adapt: %v", s.Adapt)
	}
	if fields["mistakes"] != nil {
		name += fmt.Sprintf(", mistakes: %v", s.Mistakes)
	}
	// An expression may hold a control character, and a name may not.
	return truncateName(strings.Join(strings.FieldsFunc(name, unicode.IsControl), " "))
}

func playerNames(catalogue *registry.Catalogue) []string {
	return mapped(catalogue.Players, func(player registry.PlayerInfo) string { return player.Name })
}

func featureNames(catalogue *registry.Catalogue) []string {
	return mapped(catalogue.Weights, func(feature registry.Weight) string { return feature.Name })
}
