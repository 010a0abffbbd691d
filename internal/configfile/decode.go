package configfile

import (
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"
)

// Limits on a config, far above real use.
const (
	maxKiB   = 512
	maxBytes = maxKiB * 1024
	maxDepth = 32
	maxNodes = 200_000 // after aliases are expanded
)

// wideSpaces are the no-break space and the full-width space, which YAML takes for letters.
const wideSpaces = "\u00a0\u3000"

var (
	lineEnd = regexp.MustCompile(`\r\n?|\n`)
	// Text copied from a web page often has a wide space after a key or a dash.
	wideSpaceAfterKey = regexp.MustCompile(`^([ -]*\w[\w -]*:| *-)[` + wideSpaces + `]`)
)

// decode turns a file's bytes into a tree of nodes. source names the file in errors, and
// ifEmpty says how to begin one.
func decode(source string, data []byte, ifEmpty string) (*node, error) {
	if len(data) > maxBytes {
		return nil, errorAt(source, noLine, "the file may have at most %d KiB", maxKiB)
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return nil, &Error{Source: source, Cause: err}
	}
	if utf8.ValidString(text) && json.Valid([]byte(text)) {
		return decodeJSON(source, text)
	}
	lines, err := repairSpaces(source, lineEnd.Split(text, -1))
	if err != nil {
		return nil, err
	}
	return decodeYAML(source, lines, ifEmpty)
}

// repairSpaces mends white space that looks right in an editor, but that YAML would refuse or
// misread. It refuses wide spaces in an indent, since the depth that was meant is unclear.
func repairSpaces(source string, lines []string) ([]string, error) {
	repaired := make([]string, len(lines))
	for i, line := range lines {
		isBlank := strings.Trim(line, " \t"+wideSpaces) == ""
		if isBlank {
			continue
		}
		first, _ := utf8.DecodeRuneInString(strings.TrimLeft(line, " "))
		if strings.ContainsRune(wideSpaces, first) {
			return nil, errorAt(source, i+1,
				"this line is indented with a full-width or no-break space; use plain spaces")
		}
		repaired[i] = wideSpaceAfterKey.ReplaceAllString(line, "$1 ")
	}
	return repaired, nil
}

// decodeYAML returns the one document of a file. Empty documents around it are ignored.
func decodeYAML(source string, lines []string, ifEmpty string) (*node, error) {
	documents, err := parseYAML(lines)
	if err != nil {
		return nil, explainSyntaxError(source, lines, err)
	}
	e := expander{source: source, text: newSourceText(strings.Join(lines, "\n"))}
	var root *node
	for _, document := range documents {
		content, err := e.expand(document.Content[0], 0)
		if err != nil {
			return nil, err
		}
		if content.kind == emptyNode {
			continue
		}
		if root != nil {
			return nil, errorAt(source, document.Line,
				"a second document starts here; give each experiment a file of its own")
		}
		root = content
	}
	if root == nil {
		return nil, errorAt(source, noLine, "the file is empty; %s", ifEmpty)
	}
	return root, nil
}

func parseYAML(lines []string) ([]*yaml.Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(strings.Join(lines, "\n")))
	var documents []*yaml.Node
	for {
		document := new(yaml.Node)
		err := decoder.Decode(document)
		if errors.Is(err, io.EOF) {
			return documents, nil
		}
		if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
}
