package configfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"
)

// An expression's text is part of a config's identity, and results quote it. So it stays as the
// user typed it, on one line and with the values of its variables, wherever that means the same.

var (
	// stringOrComment matches what Expr's lexer takes for a string or a comment. The lexer itself
	// does not report comments.
	stringOrComment = regexp.MustCompile(`(?s)'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|` + "`[^`]*`" + `|//[^\n]*|/\*.*?\*/`)
	// oneWord matches a name or a number without a sign, which no operator can take apart.
	oneWord = regexp.MustCompile(`^\w*\.?\w+$`)
	// After operandEnd comes an operator and not a value, unless it is a wordOperatorEnd.
	operandEnd      = regexp.MustCompile(`[\w)\]}'"#]\s*$`)
	wordOperatorEnd = regexp.MustCompile(`\b(in|and|or|not|if|matches|contains|startsWith|endsWith)\s+$`)
	// makesFraction matches all that can bring a fractional number into an expression.
	makesFraction = regexp.MustCompile(`[/^]|\*\*|\.\d|\d[.eE]|loss|float|floor|ceil|round`)

	quoteEscapes = strings.NewReplacer(`\`, `\\`, `'`, `\x27`, `"`, `\x22`, "`", `\x60`)
)

// expression reads an expression, and puts it on one line. It keeps the comments, unless one
// would then take in what followed it.
func (n *node) expression() (string, error) {
	if n.kind != scalarNode || strings.TrimSpace(n.text) == "" {
		return "", n.expected("an expression in quotes")
	}
	if n.foldsComment {
		return "", n.errorf("YAML joins these lines, so the // comment would take in the next one; " +
			"start the expression with | to keep its lines apart")
	}
	code := onOneLine(withoutComments(n.text))
	typed := onOneLine(n.text)
	if onOneLine(withoutComments(typed)) == code {
		return typed, nil
	}
	return code, nil
}

func onOneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

func withoutComments(expression string) string {
	return stringOrComment.ReplaceAllStringFunc(expression, func(match string) string {
		if strings.HasPrefix(match, "/") {
			return " "
		}
		return match
	})
}

// fillExpression returns an expression in which each variable is one value: $w ** 2 becomes
// (-7) ** 2. Within a string, the value is part of that string.
func (b binding) fillExpression(template string) string {
	code := withoutComments(template)
	stringSpans := stringOrComment.FindAllStringIndex(code, -1)
	var filled strings.Builder
	done := 0
	for _, use := range variableUse.FindAllStringIndex(code, -1) {
		value := b[nameInUse(code[use[0]:use[1]])]
		if value == nil {
			continue
		}
		filled.WriteString(code[done:use[0]])
		done = use[1]
		holdsUse := func(span []int) bool { return span[0] < use[0] && use[0] < span[1] }
		switch {
		case slices.ContainsFunc(stringSpans, holdsUse):
			filled.WriteString(quoteEscapes.Replace(value.label()))
		case expectsValue(filled.String()):
			filled.WriteString(asOneValue(value.asExpression()))
		default:
			filled.WriteString(withoutComments(value.asExpression()))
		}
	}
	filled.WriteString(code[done:])

	plain := b.replaceUses(template, (*node).asExpression)
	if readAlike(plain, filled.String()) {
		return plain
	}
	return filled.String()
}

// expectsValue reports whether a value comes next, after the start of an expression.
func expectsValue(start string) bool {
	const longestOperator = len(" startsWith ")
	trimmed := strings.TrimRight(start, " \t\n")
	end := start[max(0, len(trimmed)-longestOperator):]
	return !operandEnd.MatchString(end) || wordOperatorEnd.MatchString(end)
}

// asOneValue puts an expression in brackets, unless it is one word. What is no expression, such as
// the operator in "points $op 20", has no use for them.
func asOneValue(text string) string {
	code := withoutComments(text)
	if oneWord.MatchString(code) {
		return code
	}
	if _, err := parser.Parse(code); err != nil {
		return code
	}
	return "(" + code + ")"
}

// asExpression writes a value as an expression has it.
func (n *node) asExpression() string {
	if n.kind != listNode && n.kind != mappingNode {
		return n.text
	}
	var parts []string
	for i, item := range n.items {
		if n.kind == mappingNode {
			parts = append(parts, n.keys[i].text+":"+item.asExpression())
			continue
		}
		// In a list 5-7 is a range, which an expression would take for a difference.
		elements, err := item.expandRange(maxListLength - len(parts))
		if err != nil {
			elements = []*node{item}
		}
		for _, element := range elements {
			parts = append(parts, withoutComments(element.asExpression()))
		}
	}
	if n.kind == mappingNode {
		return "{" + strings.Join(parts, ",") + "}"
	}
	return "[" + strings.Join(parts, ",") + "]"
}

// readAlike reports whether two expressions differ only in comments, spaces and brackets that change nothing.
func readAlike(a, b string) bool {
	if a == b {
		return true
	}
	treeA, errA := parser.Parse(a)
	treeB, errB := parser.Parse(b)
	if errA != nil || errB != nil {
		return false
	}
	regroup := regrouper{isWhole: !makesFraction.MatchString(withoutComments(a))}
	ast.Walk(&treeA.Node, regroup)
	ast.Walk(&treeB.Node, regroup)
	return ast.Dump(treeA.Node) == ast.Dump(treeB.Node)
}

// regrouper turns a + (b - c) into (a + b) - c, and so on wherever the two have the same value.
type regrouper struct {
	// isWhole is false if the numbers may be fractional. Their rounding depends on the grouping.
	isWhole bool
}

// Visit implements ast.Visitor.
func (r regrouper) Visit(node *ast.Node) {
	outer, isBinary := (*node).(*ast.BinaryNode)
	if !isBinary {
		return
	}
	inner, isBinary := outer.Right.(*ast.BinaryNode)
	if !isBinary || !r.associates(outer.Operator, inner.Operator) {
		return
	}
	outer.Right = inner.Left
	inner.Left = outer
	r.Visit(&inner.Left)
	*node = inner
}

func (r regrouper) associates(outer, inner string) bool {
	switch outer {
	case "&&", "and":
		return inner == "&&" || inner == "and"
	case "||", "or":
		return inner == "||" || inner == "or"
	case "+":
		return r.isWhole && (inner == "+" || inner == "-")
	case "*":
		return r.isWhole && inner == "*"
	}
	return false
}
