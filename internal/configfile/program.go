package configfile

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"fivedice/strategies"
)

// How long an outside program may take over a request.
const (
	defaultTimeout = 10 * time.Second
	maxTimeout     = time.Hour
)

// readProgram reads an outside program: the value of play, when that is a mapping.
func (r *strategyReader) readProgram(n *node) (*strategies.Program, error) {
	program := &strategies.Program{Dir: ".", Timeout: defaultTimeout}
	err := n.readMapping("a program, as in {command: [python3, bot.py]}", 1,
		keyFor("command", &program.Command, readCommand),
		keyFor("dir", &program.Dir, readFolder),
		keyFor("timeout", &program.Timeout, readTimeout),
		keyFor("watch", &program.Watch, (*node).boolean))
	program.Dir = r.absolutePath(program.Dir)
	return program, err
}

func readCommand(n *node) ([]string, error) {
	if n.kind != listNode || len(n.items) == 0 {
		return nil, n.errorf("command must be a list, as in [python3, bot.py]: it is never given to a shell")
	}
	var words []string
	for _, word := range n.items {
		if word.kind != scalarNode {
			return nil, word.expected("a word of the command")
		}
		words = append(words, word.text)
	}
	return words, nil
}

func readFolder(n *node) (string, error) { return n.singleLine("a folder") }

// readTimeout reads a duration with a unit, such as 500ms, or else a number of seconds.
func readTimeout(n *node) (time.Duration, error) {
	invalid := n.expected("a timeout of up to an hour, as in 10 or 500ms")
	timeout, err := time.ParseDuration(normalize(n.text))
	if err != nil {
		seconds, err := n.float()
		if err != nil || seconds > maxTimeout.Seconds() {
			return 0, invalid
		}
		timeout = time.Duration(seconds * float64(time.Second))
	}
	if timeout <= 0 || timeout > maxTimeout {
		return 0, invalid
	}
	return timeout, nil
}

// programName is the default name of an outside program. Results are shared, so of its command the name has
// only the program and the script, without their folders. A hash tells apart commands that differ in the rest.
func programName(command []string) string {
	words := []string{filepath.Base(command[0])}
	if len(command) > 1 && scriptName.MatchString(command[1]) {
		words = append(words, filepath.Base(command[1]))
	}
	name := strings.Join(words, " ")
	whole := strings.Join(command, " ")
	if strings.TrimPrefix(whole, "./") == name {
		return whole
	}
	return fmt.Sprintf("%s (%.4s)", name, hexDigest([]byte(whole)))
}

// scriptName matches a path that ends in a short extension.
var scriptName = regexp.MustCompile(`^[^-=][^=@]*\.[A-Za-z]{1,4}$`)

func programToNode(program *strategies.Program) *node {
	n := mappingOf("command", newList(program.Command, newText))
	n.add("dir", newText(program.Dir))
	n.add("timeout", newText(program.Timeout.String()))
	n.add("watch", newBoolean(program.Watch))
	return n
}
