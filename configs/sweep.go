package configs

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"fivedice/sim"
)

// sweep is a strategy with variables.
type sweep struct {
	name      string
	template  *node // without vary
	variables []Variable
	reader    reader // as it stood, so that only earlier strategies can be named
	source    *node
}

var (
	variableName = regexp.MustCompile(`^[A-Za-z_]\w*$`)
	variableUse  = regexp.MustCompile(`\$([A-Za-z_]\w*)|\$\{([A-Za-z_]\w*)\}`)
)

func readSweep(r reader, item *node) (*sweep, error) {
	f, err := item.fields("a strategy", strategyKeys...)
	if err != nil {
		return nil, err
	}
	vary := f["vary"]
	if vary.kind != mapping || len(vary.keys) == 0 {
		return nil, vary.expected("variables and their values, as in {t: [400, 600]}")
	}
	s := &sweep{template: &node{kind: mapping, source: item.source, line: item.line}, reader: r, source: item}
	for _, key := range strategyKeys {
		if f[key] != nil && key != "vary" && key != "name" {
			s.template.set(key, f[key])
		}
	}
	s.name = cmp.Or(cmp.Or(f["play"], &node{}).text, "program")
	if read(&err, f["name"], &s.name, func(n *node) (string, error) { return n.phrase("a name") }); err != nil {
		return nil, err
	}
	for i, key := range vary.keys {
		name := strings.TrimPrefix(key.text, "$")
		uses, asThreshold := s.template.uses(name, false)
		switch {
		case !variableName.MatchString(name):
			return nil, key.errorf("a variable's name is letters, digits and _, not %q", name)
		case slices.ContainsFunc(s.variables, func(v Variable) bool { return v.Name == name }):
			return nil, key.errorf("%s is given twice", name)
		case uses == 0:
			return nil, key.errorf("the strategy varies %s but never uses $%[1]s", name)
		}
		v, err := readVariable(name, vary.items[i])
		if err != nil {
			return nil, err
		}
		if uses == asThreshold && v.Values != nil && !slices.Contains(v.Values, never) {
			v.Values = append(v.Values, never)
		}
		s.variables = append(s.variables, v)
	}
	return s, nil
}

// uses counts a variable's uses, and those in which it is a stop habit's whole threshold.
func (n *node) uses(name string, inThreshold bool) (all, asThreshold int) {
	for _, use := range variableUse.FindAllStringSubmatch(n.text, -1) {
		if use[1]+use[2] == name {
			if all++; inThreshold && use[0] == n.text {
				asThreshold++
			}
		}
	}
	for i, item := range n.items {
		isThreshold := false
		if n.kind == mapping {
			_, isThreshold = match(n.keys[i].text, []string{"stop_at", "by", "at_least"})
		}
		a, t := item.uses(name, isThreshold)
		all, asThreshold = all+a, asThreshold+t
	}
	return all, asThreshold
}

// size returns the number of the sweep's points, which is infinite if they cannot be listed.
func (s *sweep) size() float64 {
	size := 1.0
	for _, v := range s.variables {
		if v.Values == nil {
			return math.Inf(1)
		}
		size *= float64(len(v.Values))
	}
	return size
}

// points lists every combination of values, the last variable changing fastest.
func (s *sweep) points() [][]string {
	points := [][]string{nil}
	for _, v := range s.variables {
		var longer [][]string
		for _, point := range points {
			for _, value := range v.Values {
				longer = append(longer, append(slices.Clone(point), value))
			}
		}
		points = longer
	}
	return points
}

// corners returns the points with all the first values and with all the last.
func (s *sweep) corners() [][]string {
	var first, last []string
	for _, v := range s.variables {
		values := v.Values
		if values == nil {
			values = []string{formatReal(v.From), formatReal(v.To)}
		}
		first, last = append(first, values[0]), append(last, values[len(values)-1])
	}
	return [][]string{first, last}
}

// at returns the strategy with a value for each variable.
func (s *sweep) at(values []string) (strategy, error) {
	point := &sim.SweepPoint{Name: s.name, Values: values}
	name := s.name
	var unnamed []string
	for i, v := range s.variables {
		point.Variables = append(point.Variables, v.Name)
		if uses, _ := text(s.name).uses(v.Name, false); uses == 0 {
			unnamed = append(unnamed, v.Name+"="+values[i])
		}
	}
	if name = s.fillText(name, values, false); len(unnamed) > 0 {
		name = fmt.Sprintf("%s (%s)", name, strings.Join(unnamed, ", "))
	}
	built, err := s.reader.strategy(s.fill(s.template, values).set("name", s.template.like(shorten(name))))
	built.Sweep = point
	return built, err
}

func (s *sweep) variable(use string) int {
	return slices.IndexFunc(s.variables, func(v Variable) bool { return v.Name == strings.Trim(use, "${}") })
}

func (s *sweep) fill(n *node, values []string) *node {
	if i := s.variable(n.text); i >= 0 && strings.HasPrefix(n.text, "$") && s.variables[i].nodes[values[i]] != nil {
		return s.variables[i].nodes[values[i]]
	}
	filled := *n
	filled.text, filled.keys, filled.items = s.fillText(n.text, values, true), slices.Clone(n.keys), nil
	for _, item := range n.items {
		filled.items = append(filled.items, s.fill(item, values))
	}
	return &filled
}

// fillText replaces variables within text. In an expression a list needs its brackets.
func (s *sweep) fillText(text string, values []string, brackets bool) string {
	return variableUse.ReplaceAllStringFunc(text, func(use string) string {
		i := s.variable(use)
		if i < 0 {
			return use
		}
		if value := s.variables[i].nodes[values[i]]; brackets && value != nil && value.kind == list {
			return "[" + values[i] + "]"
		}
		return values[i]
	})
}
