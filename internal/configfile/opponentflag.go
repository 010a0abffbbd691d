package configfile

import (
	"errors"
	"strings"

	"fivedice/strategies"
)

const finishedExample = "{score: 250, over: true}"

// ReadOpponent reads an opponent for a [strategies.Question]. The text is YAML, as the start of an opponent in
// a config is: a position such as "{open: [choice, yacht], score: 150}", or a finished game such as
// "{score: 250, over: true}". The result's Position has just the keys that the text gives.
func (t *Table) ReadOpponent(text string) (_ strategies.Start, err error) {
	defer func() {
		if located, isLocated := errors.AsType[*Error](err); isLocated {
			located.Line = noLine // A flag's value has only one.
		}
	}()
	written, err := decodeOpponentFlag(text)
	if err != nil {
		return strategies.Start{}, err
	}
	playing, finished, err := t.readOpponentStart(written)
	switch {
	case err != nil:
		return strategies.Start{}, err
	case finished != nil:
		return *finished, nil
	}
	return strategies.Start{Position: playing.setup.Position}, written.wrapError(playing.checkScoreAddsUp())
}

// decodeOpponentFlag returns the keys and values of an opponent. It names the slips that are usual on a
// command line, for which the parser's own errors would be obscure.
func decodeOpponentFlag(text string) (*node, error) {
	flag := newFlag("--opponent", text)
	if !strings.HasPrefix(strings.TrimSpace(text), "{") {
		return nil, flag.expected("a position in braces, or a finished game such as " + finishedExample)
	}
	written, err := decode(flag.source, []byte(text), "")
	if err != nil {
		return nil, err
	}
	for i, key := range written.keys {
		// In {rows: 0,0,3}, YAML takes all but the first number for keys without a value.
		looksLikeListItem := i > 0 && written.items[i].kind == emptyNode && !strings.Contains(written.keys[0].text, ":")
		if looksLikeListItem {
			return nil, flag.errorf("%q has no value; a key needs a colon and a space after it, "+
				"and a list needs brackets, as in [a, b]", key.text)
		}
	}
	return written, nil
}
