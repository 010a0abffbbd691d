package configfile

import (
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"
)

var (
	tabIndent = regexp.MustCompile(`^[ -]*\t`)
	// yaml.v3 gives the line and the cause of an error only as text.
	yamlMessage   = regexp.MustCompile(`^(?:yaml: )?(?:line (\d+): )?(.*)`)
	unknownAnchor = regexp.MustCompile(`^unknown anchor '(.*)' referenced`)
	// For the next two kinds of cause, yaml.v3 counts lines from 0, and gives that of the enclosing
	// block or bracket, unless that is the first.
	openBracket  = regexp.MustCompile(`^did not find expected (',' or|node content)`)
	outsideBlock = regexp.MustCompile(`^did not find expected (key|'-' indicator|<document start>)`)
)

// explainSyntaxError finds the line of an error of the YAML parser, and names the usual causes.
func explainSyntaxError(source string, lines []string, err error) error {
	parts := yamlMessage.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(parts[1]) // It is 0 if the message has none.
	cause := parts[2]

	// The parser gives no line for a bad byte, or for an unknown anchor.
	// A zero byte is a sign of UTF-16 without its mark.
	notUTF8 := slices.IndexFunc(lines, func(text string) bool { return !utf8.ValidString(text) || strings.ContainsRune(text, 0) })
	if notUTF8 >= 0 {
		return errorAt(source, notUTF8+1, "this line is not UTF-8; save the file as UTF-8")
	}
	for i, text := range lines {
		isAtFault := i+1 == line || i+2 == line // The parser may notice only on the next line.
		switch {
		case strings.HasPrefix(text, "```"):
			return errorAt(source, i+1, "this line is Markdown's fence around the config; take it out")
		case isAtFault && strings.HasPrefix(strings.TrimSpace(text), "//"):
			return errorAt(source, i+1, "a comment in a config starts with #, not with //")
		}
	}
	anchor := unknownAnchor.FindStringSubmatch(cause)
	switch {
	case anchor != nil:
		usesAnchor := func(text string) bool { return strings.Contains(text, "*"+anchor[1]) }
		line = slices.IndexFunc(lines, usesAnchor) + 1
	case outsideBlock.MatchString(cause):
		line = firstFaultyLine(lines, err)
		cause += "; check this line's indent, and its quotes"
	case openBracket.MatchString(cause):
		line = min(line+1, len(lines))
		cause += "; check the commas and brackets of the [...] or {...} here"
	}
	line = max(1, line)

	// The parser names the line where a value began, which may be before the line with the tab.
	for number := line; number <= len(lines); number++ {
		mayBeTheCause := number <= line+1 || strings.Contains(cause, "tab")
		if mayBeTheCause && tabIndent.MatchString(lines[number-1]) {
			return errorAt(source, number, "this line is indented with a tab; YAML needs spaces")
		}
	}
	return errorAt(source, line, "not valid YAML: %s", cause)
}

// firstFaultyLine returns the line that does not fit into its block. A block may end at any line,
// so that is the last line of the shortest beginning of the file for which the parser gives this error.
func firstFaultyLine(lines []string, fault error) int {
	return sort.Search(len(lines), func(length int) bool {
		_, err := parseYAML(lines[:length])
		return err != nil && err.Error() == fault.Error()
	})
}
