package configs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"
)

// Limits on a config, far above real use.
const (
	maxBytes = 512 << 10
	maxDepth = 32
	maxNodes = 200_000 // after aliases are expanded
)

// decode turns a file's bytes into nodes.
func decode(source string, data []byte) (*node, error) {
	if len(data) > maxBytes {
		return nil, &Error{source, 0, fmt.Errorf("a config has at most %d KiB", maxBytes>>10)}
	}
	text, err := asUTF8(source, data)
	if err != nil {
		return nil, err
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	var root *node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, syntaxError(source, text, err)
		}
		n, err := (&expander{source: source}).expand(document.Content[0], 0)
		switch {
		case err != nil:
			return nil, err
		case n.kind != empty && root != nil:
			return nil, &Error{source, document.Line, errors.New("a second document starts here; give each experiment a file of its own")}
		case n.kind != empty:
			root = n
		}
	}
	if root == nil {
		return nil, &Error{source, 0, errors.New("the config is empty; `fivedice init` writes one to start from")}
	}
	return root, nil
}

// asUTF8 undoes what editors do to text: byte-order marks, UTF-16 and odd spaces in the margin.
func asUTF8(source string, data []byte) (string, error) {
	if len(data) >= 2 {
		// Without a mark, UTF-16 shows by the zero half of a first ASCII letter.
		little := data[0] == 0xff && data[1] == 0xfe || data[0] != 0 && data[1] == 0
		if big := data[0] == 0xfe && data[1] == 0xff || data[0] == 0 && data[1] != 0; little || big {
			decoded, err := unicode.UTF16(unicode.Endianness(little), unicode.UseBOM).NewDecoder().Bytes(data)
			if err != nil || len(data)%2 == 1 {
				return "", &Error{source, 0, errors.New("the file is neither UTF-8 nor UTF-16 text")}
			}
			data = decoded
		}
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(bytes.TrimPrefix(data, []byte("\ufeff"))))
	for i, line := range strings.Split(text, "\n") {
		switch margin := line[:len(line)-len(strings.TrimLeft(line, " \u00a0\u3000"))]; {
		case !utf8.ValidString(line):
			return "", &Error{source, i + 1, errors.New("this line is not UTF-8; save the file as UTF-8")}
		case strings.Trim(margin, " ") != "" && margin != line:
			return "", &Error{source, i + 1, errors.New("this line is indented with a full-width or no-break space; use plain spaces")}
		}
	}
	return oddGap.ReplaceAllString(blankLines.ReplaceAllString(text, ""), "$1 "), nil
}

var (
	blankLines = regexp.MustCompile(`(?m)^[ \t\x{a0}\x{3000}]+$`)
	// Text copied from a web page has such a space after a key or a dash.
	oddGap    = regexp.MustCompile(`(?m)^([ -]*\w[\w -]*:| *-)[\x{a0}\x{3000}]`)
	yamlError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	tabbed    = regexp.MustCompile(`^[ -]*\t`)
)

func syntaxError(source, text string, err error) error {
	line, cause := 1, err.Error()
	if found := yamlError.FindStringSubmatch(cause); found != nil {
		cause = found[2]
		if number, err := strconv.Atoi(found[1]); err == nil {
			line = number
		}
	}
	if name, isAlias := strings.CutPrefix(cause, "unknown anchor '"); isAlias {
		before, _, _ := strings.Cut(text, "*"+strings.TrimSuffix(name, "' referenced"))
		line = strings.Count(before, "\n") + 1
	}
	// The parser names the line where a value began, which may be before the tab.
	lines := strings.Split(text, "\n")
	for i := line - 1; i < len(lines); i++ {
		if tabbed.MatchString(lines[i]) && (i <= line || strings.Contains(cause, "tab")) {
			return &Error{source, i + 1, errors.New("this line is indented with a tab; YAML needs spaces")}
		}
	}
	return &Error{source, line, fmt.Errorf("not valid YAML: %s", cause)}
}

type expander struct {
	source string
	nodes  int
}

func (e *expander) expand(y *yaml.Node, depth int) (*node, error) {
	n := &node{source: e.source, line: y.Line}
	if e.nodes++; e.nodes > maxNodes {
		return nil, n.errorf("the config has over %d values once its aliases are expanded", maxNodes)
	}
	if depth > maxDepth {
		return nil, n.errorf("the config nests over %d deep, or an alias contains itself", maxDepth)
	}
	if y.Kind != yaml.AliasNode && !strings.HasPrefix(y.ShortTag(), "!!") {
		return nil, n.errorf("%.40s reads as a YAML tag; put the value in quotes", y.Tag)
	}
	switch y.Kind {
	case yaml.AliasNode:
		return e.expand(y.Alias, depth+1)
	case yaml.ScalarNode:
		// Long text is counted by its length, or aliases of it could fill memory when it is worked on.
		e.nodes += len(y.Value) / 16
		if y.ShortTag() != "!!null" {
			n.kind, n.text = scalar, y.Value
		}
		return n, nil
	case yaml.SequenceNode, yaml.MappingNode, yaml.DocumentNode:
	}
	for _, child := range y.Content {
		item, err := e.expand(child, depth+1)
		if err != nil {
			return nil, err
		}
		n.items = append(n.items, item)
	}
	if n.kind = list; y.Kind == yaml.MappingNode {
		return n, n.pairUp()
	}
	return n, nil
}

// pairUp turns alternating keys and values into a mapping. Keys merged in with <<
// give way to those written out, and to earlier merged ones.
func (n *node) pairUp() error {
	pairs, seen := n.items, map[string]bool{}
	n.kind, n.items = mapping, nil
	var merged []*node
	for i := 0; i < len(pairs); i += 2 {
		switch key, value := pairs[i], pairs[i+1]; {
		case key.kind != scalar:
			return key.expected("a key")
		case key.text == "<<" && value.kind == list:
			merged = append(merged, value.items...)
		case key.text == "<<":
			merged = append(merged, value)
		default:
			n.keys, n.items, seen[squash(key.text)] = append(n.keys, key), append(n.items, value), true
		}
	}
	for _, from := range merged {
		if from.kind != mapping {
			return from.expected("keys and values to merge")
		}
		for i, key := range from.keys {
			if !seen[squash(key.text)] {
				n.keys, n.items, seen[squash(key.text)] = append(n.keys, key), append(n.items, from.items[i]), true
			}
		}
	}
	return nil
}
