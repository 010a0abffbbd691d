package configfile

import (
	"encoding/json"
	"fmt"
	"strings"
)

// jsonReader turns valid JSON into nodes. The YAML parser cannot stand in for it: that refuses
// the pair of escapes in which JSON writes an emoji, and a line break before a colon.
type jsonReader struct {
	source  string
	text    string
	decoder *json.Decoder
	// line is the line that the byte at offset is on.
	line, offset int
}

func decodeJSON(source, text string) (*node, error) {
	r := jsonReader{source: source, text: text, decoder: json.NewDecoder(strings.NewReader(text)), line: 1}
	r.decoder.UseNumber()
	return r.readValue(0)
}

func (r *jsonReader) readValue(depth int) (*node, error) {
	token, err := r.decoder.Token()
	end := int(r.decoder.InputOffset())
	r.line += strings.Count(r.text[r.offset:end], "\n")
	r.offset = end
	n := &node{source: r.source, line: r.line}
	switch {
	case err != nil:
		return nil, n.wrapError(err)
	case depth > maxDepth:
		return nil, n.errorf("the config nests over %d deep", maxDepth)
	case token == nil:
		return n, nil
	case token != json.Delim('[') && token != json.Delim('{'):
		return n.withText(fmt.Sprint(token)), nil
	}

	var children []*node
	for r.decoder.More() {
		child, err := r.readValue(depth + 1)
		if err != nil {
			return nil, err
		}
		children = append(children, child)
	}
	if _, err := r.decoder.Token(); err != nil {
		return nil, n.wrapError(err)
	}
	return n, n.setChildren(children, token == json.Delim('{'))
}
