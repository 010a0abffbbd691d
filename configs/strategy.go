package configs

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"fivedice/strategies"
)

// reader reads strategies, each of which may build on those before.
type reader struct {
	*Table
	// dir is where relative paths start.
	dir     string
	earlier map[string]strategy
	// models holds each model's file by the path that the config gives.
	models map[string][]byte
	// work counts the habits checked while loading, an expression as several.
	work *int
}

// strategy is a spec and what the config said beyond it.
type strategy struct {
	strategies.Spec
	modelPath string
	watches   bool
	at        *node
}

var strategyKeys = []string{"name", "play", "habits", "mistakes", "score", "model", "weights", "vary"}

// strategy reads an item without variables.
func (r *reader) strategy(n *node) (strategy, error) {
	f, err := map[string]*node{"play": n}, error(nil)
	if n.kind != scalar {
		if f, err = n.fields("a strategy", strategyKeys...); err != nil {
			return strategy{}, err
		}
	}
	play := cmp.Or(f["play"], f["name"])
	switch {
	case f["vary"] != nil:
		return strategy{}, f["vary"].errorf("an opponent cannot vary")
	case play == nil:
		return strategy{}, n.errorf("a strategy needs play:, naming one of %s", strings.Join(r.playable(), ", "))
	}
	s, err := r.base(play)
	if err != nil && f["play"] == nil {
		return s, n.errorf("%.60q needs play:, naming one of %s", play.text, strings.Join(r.playable(), ", "))
	}
	var habits []strategies.Habit
	read(&err, f["habits"], &habits, r.habits)
	read(&err, f["mistakes"], &s.Mistakes, (*node).real)
	read(&err, f["score"], &s.Score, between("a target", 1, 1_000_000))
	read(&err, f["weights"], &s.Weights, func(n *node) (map[string]float64, error) { return r.weights(n, s.Weights) })
	read(&err, f["model"], &s.modelPath, func(n *node) (string, error) { return n.phrase("a model's path") })
	read(&err, f["model"], &s.Model, r.model)
	s.Habits, s.at, s.Sweep = slices.Concat(habits, s.Habits), n, nil
	for _, h := range habits {
		s.Name += ", " + r.Game.Label(h)
	}
	if f["score"] != nil {
		s.Name += fmt.Sprint(" ", s.Score)
	}
	if f["mistakes"] != nil {
		s.Name += fmt.Sprintf(", mistakes: %v", s.Mistakes)
	}
	s.Name = shorten(s.Name)
	read(&err, f["name"], &s.Name, func(n *node) (string, error) { return n.phrase("a name") })
	if err != nil {
		return s, err
	}
	if err := r.charge(n, s.Habits); err != nil {
		return s, err
	}
	s.watches, err = r.Game.Check(s.Spec)
	return s, n.blame(err)
}

// charge refuses a config before checking it would take noticeably long.
func (r *reader) charge(n *node, habits []strategies.Habit) error {
	const mostHabits, mostExpressionBytes = 20_000, 200_000
	for _, h := range habits {
		if size := len(h.Expression) + len(h.When); size > 0 {
			*r.work += max(size, 50) * mostHabits / mostExpressionBytes
		}
		*r.work++
	}
	if *r.work > mostHabits {
		return n.errorf("all strategies together have at most %d habits, or %d characters of expressions", mostHabits, mostExpressionBytes)
	}
	return nil
}

// shorten keeps a made-up name within the limit on names.
func shorten(name string) string {
	if runes := []rune(name); len(runes) > longestName {
		return string(runes[:longestName-1]) + "…"
	}
	return name
}

func (r *reader) players() (names []string) {
	for _, p := range r.Game.Catalogue().Players {
		names = append(names, p.Name)
	}
	return names
}

// playable lists what play: may name. Earlier entries win a clash.
func (r *reader) playable() []string {
	names := append(r.players(), slices.Sorted(maps.Keys(r.earlier))...)
	for _, s := range r.Game.Catalogue().Strategies {
		if _, redefined := r.earlier[s.Name]; !redefined {
			names = append(names, s.Name)
		}
	}
	return slices.Compact(names)
}

func (r *reader) base(n *node) (strategy, error) {
	if n.kind == mapping {
		program, err := r.program(n)
		return strategy{Spec: strategies.Spec{Name: strings.Join(program.Command, " "), Program: &program}}, err
	}
	catalogue := r.Game.Catalogue()
	name, err := n.word("player", r.playable())
	if err != nil {
		for _, other := range strategies.Catalogues() {
			if other.HasPlayer(squash(n.text)) {
				err = n.errorf("%s is a player of %s, and this game is %s", squash(n.text), other.Game, catalogue.Game)
			}
		}
		return strategy{}, err
	}
	if catalogue.HasPlayer(name) {
		return strategy{Spec: strategies.Spec{Name: name, Player: name}}, nil
	}
	if s, isEarlier := r.earlier[name]; isEarlier {
		return s, nil
	}
	i := slices.IndexFunc(catalogue.Strategies, func(s strategies.NamedStrategy) bool { return s.Name == name })
	return strategy{Spec: catalogue.Strategies[i].Spec}, nil
}

func (r *reader) weights(n *node, inherited map[string]float64) (map[string]float64, error) {
	var names []string
	for _, feature := range r.Game.Catalogue().Features {
		names = append(names, feature.Name)
	}
	if names == nil {
		return nil, n.errorf("weights are for Express's player weighted only")
	}
	f, err := n.fields("weights", names...)
	weights := map[string]float64{}
	maps.Copy(weights, inherited)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		var weight float64
		read(&err, f[name], &weight, (*node).real)
		weights[name] = weight
	}
	return weights, err
}

const (
	defaultTimeout = 10 * time.Second
	longestTimeout = time.Hour
)

func (r *reader) program(n *node) (strategies.Program, error) {
	p := strategies.Program{Timeout: defaultTimeout}
	f, err := n.fields("a program", "command", "dir", "timeout", "watch")
	if err != nil {
		return p, err
	}
	command := cmp.Or(f["command"], n)
	if command.kind != list || len(command.items) == 0 {
		return p, command.errorf("command must be a list, as in [python3, bot.py]: it is never given to a shell")
	}
	for _, word := range command.items {
		if word.kind != scalar {
			return p, word.expected("a word of the command")
		}
		p.Command = append(p.Command, word.text)
	}
	read(&err, f["watch"], &p.Watch, (*node).boolean)
	read(&err, f["dir"], &p.Dir, func(n *node) (string, error) { return n.phrase("a folder") })
	read(&err, f["timeout"], &p.Timeout, func(n *node) (time.Duration, error) {
		timeout, err := time.ParseDuration(plain(n.text))
		if seconds, notPlain := n.real(); err != nil && notPlain == nil && seconds <= longestTimeout.Seconds() {
			timeout = time.Duration(seconds * float64(time.Second))
		}
		if timeout <= 0 || timeout > longestTimeout {
			return 0, n.expected("a timeout of up to an hour, as in 10 or 500ms")
		}
		return timeout, nil
	})
	p.Dir = r.resolve(p.Dir)
	return p, err
}

func (r *reader) resolve(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(r.dir, path)
}

// keptModel returns where a results folder keeps its copy of a model. A config reads
// that copy if it lies beside it, so a saved config outlives the original file.
func keptModel(path string) string {
	sum := sha256.Sum256([]byte(path))
	return fmt.Sprintf("kept-%x.model", sum[:6])
}

func (r *reader) model(n *node) ([]byte, error) {
	path := strings.TrimSpace(n.text)
	if r.models[path] == nil {
		data, err := ReadModel(r.resolve(keptModel(path)))
		if errors.Is(err, fs.ErrNotExist) {
			data, err = ReadModel(r.resolve(path))
		}
		if err != nil {
			return nil, n.blame(err)
		}
		r.models[path] = data
	}
	return r.models[path], nil
}

func (r *reader) strategyNode(s *strategy) *node {
	n := newMapping().set("name", text(s.Name))
	if p := s.Program; p != nil {
		program := newMapping().set("command", textList(p.Command)).set("dir", text(p.Dir)).set("timeout", text(p.Timeout.String()))
		n.set("play", program.set("watch", text(fmt.Sprint(p.Watch))))
	} else {
		n.set("play", text(s.Player))
	}
	if s.Score != 0 {
		n.set("score", number(s.Score))
	}
	if s.Model != nil {
		n.set("model", text(s.modelPath))
	}
	if len(s.Weights) > 0 {
		weights := newMapping()
		for _, feature := range r.Game.Catalogue().Features {
			if weight, given := s.Weights[feature.Name]; given {
				weights.set(feature.Name, number(weight))
			}
		}
		n.set("weights", weights)
	}
	if s.Mistakes != 0 {
		n.set("mistakes", number(s.Mistakes))
	}
	if len(s.Habits) > 0 {
		habits := &node{kind: list}
		for _, h := range s.Habits {
			habits.items = append(habits.items, habitNode(h, r.Game.Catalogue().Habit(h.Name)))
		}
		n.set("habits", habits)
	}
	return n
}
