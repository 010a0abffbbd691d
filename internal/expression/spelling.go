package expression

import (
	"strconv"
	"strings"

	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser/lexer"
)

// StandardSpelling returns an expression with one space between its tokens, so that two that differ
// only in their spacing compare equal. Text that is no expression stays as it is.
func StandardSpelling(source string) string {
	tokens, err := lexer.Lex(file.NewSource(source))
	if err != nil {
		return source
	}
	var words []string
	for _, token := range tokens {
		switch token.Kind {
		case lexer.EOF:
		case lexer.String:
			words = append(words, strconv.Quote(token.Value))
		default:
			words = append(words, token.Value)
		}
	}
	return strings.Join(words, " ")
}
