package configfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"fivedice/sim"
)

// sweep is a strategy with variables. It is kept as a template: to get the strategy at a point,
// which is a value for each variable, the values are put in place of each $name, and the result
// is read like any other strategy.
type sweep struct {
	// name may use variables too.
	name string
	// template is the strategy without its name and its vary.
	template  *node
	variables []Variable
	// expressionKeys are the keys whose values are expressions.
	expressionKeys []string
	// reader knows only the strategies before this one, so that no later one can be named.
	reader strategyReader
	// written is the strategy as the config has it.
	written *node
}

// readSweep reads a strategy that has the key vary.
func readSweep(reader strategyReader, item *node) (*sweep, error) {
	fields, err := item.fields("a strategy", strategyKeys...)
	if err != nil {
		return nil, err
	}
	s := &sweep{template: item.withKind(mappingNode), reader: reader, written: item}
	s.expressionKeys = expressionKeys(reader.catalogue())
	for _, key := range strategyKeys {
		if fields[key] != nil && key != "vary" && key != "name" {
			s.template.add(key, fields[key])
		}
	}
	defaultName := "program"
	if play := fields["play"]; play != nil && play.text != "" {
		defaultName = play.text
	}
	s.name, err = optional(fields["name"], defaultName, readName)
	if err != nil {
		return nil, err
	}
	return s, s.readVary(fields["vary"], "{t: [400, 600]}", s.readOwnVariable)
}

// readVary sets the variables. read gets each name without its $, and example shows how to write them.
func (s *sweep) readVary(vary *node, example string, read func(name string, key, values *node) (Variable, error)) error {
	if vary.kind != mappingNode || len(vary.keys) == 0 {
		return vary.expected("variables and their values, as in " + example)
	}
	for i, key := range vary.keys {
		name := strings.TrimPrefix(key.text, "$")
		switch {
		case !variableName.MatchString(name):
			return key.errorf("a variable's name is letters, digits and _, not %q", name)
		case s.variableIndex(name) >= 0:
			return key.errorf("%s is given twice", name)
		}
		variable, err := read(name, key, vary.items[i])
		if err != nil {
			return err
		}
		s.variables = append(s.variables, variable)
	}
	return nil
}

// readOwnVariable reads one key of a strategy's vary.
func (s *sweep) readOwnVariable(name string, key, values *node) (Variable, error) {
	uses := s.template.countUses(name, s.expressionKeys)
	if uses == 0 {
		return Variable{}, key.errorf("the strategy varies %s but never uses $%[1]s", name)
	}
	onlyAsThreshold := uses == s.template.countUsesAsValueOf(thresholdKeys(s.reader.catalogue()), name)
	variable, err := readVariable(name, values, onlyAsThreshold)
	if err != nil {
		return Variable{}, err
	}

	// A sweep of thresholds also tries doing without the habit.
	if onlyAsThreshold && variable.Values != nil && !slices.Contains(variable.Values, never) {
		variable.Values = append(variable.Values, never)
		variable.addsNever = true
	}
	variable.OnlyInHabits = s.without(&variable, s.template).countUses(name, s.expressionKeys) == 0
	return variable, nil
}

// variableIndex returns the place of a variable in s.variables, or -1.
func (s *sweep) variableIndex(name string) int {
	return slices.IndexFunc(s.variables, func(v Variable) bool { return v.Name == name })
}

// pointCount returns the number of points, which is infinite if a variable has no list of values.
func (s *sweep) pointCount() float64 {
	count := 1.0
	for _, variable := range s.variables {
		if variable.Values == nil {
			return math.Inf(1)
		}
		count *= float64(len(variable.Values))
	}
	return count
}

// allPoints lists every combination of values. The last variable changes fastest.
func (s *sweep) allPoints() [][]string {
	points := [][]string{nil}
	for _, variable := range s.variables {
		var longer [][]string
		for _, point := range points {
			for _, value := range variable.Values {
				longer = append(longer, append(slices.Clone(point), value))
			}
		}
		points = longer
	}
	return points
}

// endPoints returns the point with every variable's first value, and the one with every last value.
func (s *sweep) endPoints() [][]string {
	var first, last []string
	for _, variable := range s.variables {
		values := variable.Values
		if values == nil {
			values = []string{formatFloat(variable.From), formatFloat(variable.To)}
		}
		first = append(first, values[0])
		last = append(last, values[len(values)-1])
	}
	return [][]string{first, last}
}

// strategyAt returns the strategy at a point, which must have a value for each variable.
func (s *sweep) strategyAt(point []string) (strategy, error) {
	template := s.template
	for i, variable := range s.variables {
		if point[i] == never {
			template = s.without(&variable, template)
		}
	}
	filled := s.bindingAt(point).fill(template, s.expressionKeys)
	filled.add("name", s.template.withText(s.nameAt(point)))
	result, err := s.reader.readStrategy(filled)
	if err != nil {
		return strategy{}, err
	}
	result.Sweep = &sim.SweepPoint{Name: s.name, Values: point}
	for i, variable := range s.variables {
		result.Sweep.Variables = append(result.Sweep.Variables, variable.Name)
		if variable.addsNever && point[i] == never {
			result.Added = true
		}
	}
	return result, nil
}

// nameAt returns the name of the strategy at a point. Variables that the sweep's name does not
// use are added in brackets, so that each point has a name of its own.
func (s *sweep) nameAt(point []string) string {
	name := s.bindingAt(point).replaceUses(s.name, (*node).label)
	var unused []string
	for i, variable := range s.variables {
		if newText(s.name).countUses(variable.Name, nil) == 0 {
			unused = append(unused, variable.Name+"="+point[i])
		}
	}
	if len(unused) > 0 {
		name = fmt.Sprintf("%s (%s)", name, strings.Join(unused, ", "))
	}
	if strings.ContainsFunc(name, unicode.IsControl) {
		name = onOneLine(name) // A value may be an expression of several lines.
	}
	return truncateName(name)
}

func (s *sweep) bindingAt(point []string) binding {
	values := binding{}
	for i, variable := range s.variables {
		values[variable.Name] = cmp.Or(variable.nodes[point[i]], s.written.withText(point[i]))
	}
	return values
}

// identity returns what stands for the sweep in [Config.Identity] if its points are too many to list.
// That is its text, and each value that an expression takes in brackets. Without those it would pass
// for a stored search that played the values as bare text.
func (s *sweep) identity() string {
	parts := []string{s.written.label()}
	first := s.endPoints()[0]
	for _, variable := range s.variables {
		for _, value := range variable.Values {
			values := s.bindingAt(first)
			values[variable.Name] = cmp.Or(variable.nodes[value], newText(value))
			if values.needsBrackets(s.template, s.expressionKeys) {
				parts = append(parts, variable.Name+"="+value)
			}
		}
	}
	return strings.Join(parts, "\n")
}

// without returns a copy of a strategy, without the habits in which a variable stands. Its weights
// go too, for the sake of a search, but not for a "never" of the user's: that might mean 0.
func (s *sweep) without(variable *Variable, strategy *node) *node {
	usesVariable := func(n *node) bool { return n.countUses(variable.Name, s.expressionKeys) > 0 }
	result := strategy.withKind(mappingNode)
	for i, key := range strategy.keys {
		value := strategy.items[i]
		switch {
		case key.isOneOf("habits", "then") && usesVariable(value):
			habits := value.withKind(listNode)
			habits.items = slices.DeleteFunc(slices.Clone(value.elements()), usesVariable)
			value = habits
		case key.is("weights") && value.kind == mappingNode && variable.nodes[never] == nil:
			weights := value.withKind(mappingNode)
			for j, weight := range value.items {
				if !usesVariable(weight) {
					weights.add(value.keys[j].text, weight)
				}
			}
			value = weights
		}
		result.add(key.text, value)
	}
	return result
}
