package expression

import (
	"slices"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"fivedice/internal/registry"
)

// Both returns a condition that holds where two others do.
//
// The library's printer leaves out some brackets that matter, so the joined tree is not simply printed. The
// plainest spelling that parses to that tree is taken, which also keeps the user's own words where it can.
func Both(first, second string) string {
	// A line break ends any comment, and brackets end any let.
	enclosed := "(" + first + "\n) && (" + second + "\n)"
	joined, err := parser.Parse(enclosed)
	if err != nil {
		return enclosed // Checking the habit reports the fault.
	}
	and, _ := joined.Node.(*ast.BinaryNode)
	renameClashingLets(and)
	want := ast.Dump(and)
	for _, left := range []string{first, "(" + first + ")", and.Left.String(), "(" + and.Left.String() + ")"} {
		for _, right := range []string{second, "(" + second + ")"} {
			text := left + " && " + right
			if tree, err := parser.Parse(text); err == nil && ast.Dump(tree.Node) == want {
				return text
			}
		}
	}
	return enclosed
}

// renameClashingLets renames each let on the left whose name stands on the right, since Expr refuses to shadow one.
func renameClashingLets(and *ast.BinaryNode) {
	walk(&and.Left, func(node *ast.Node) {
		let, isLet := (*node).(*ast.VariableDeclaratorNode)
		if !isLet || len(usesOf(&ast.VariableDeclaratorNode{Name: let.Name, Expr: and.Right})) == 0 {
			return
		}
		uses := usesOf(let)
		let.Name = "my_" + let.Name
		for _, use := range uses {
			*use = &ast.IdentifierNode{Value: let.Name}
		}
	})
}

// PartsOf finds those of some comparisons that stand anywhere within a checked expression, however they are spaced
// or joined there. It also returns what the rest reads. Each must be spelled as the library prints it, as in "upper < 42".
func (l Language[T]) PartsOf(text string, comparisons []string) (found []string, rest registry.Reads) {
	tree, _ := parser.Parse(text) // It has been checked.
	_ = writeOutLets(&tree.Node)
	walk(&tree.Node, func(node *ast.Node) {
		if printed := (*node).String(); slices.Contains(comparisons, printed) {
			found = append(found, printed)
			*node = &ast.BoolNode{}
		}
	})
	rest = registry.ReadsDice
	for _, variable := range l.Variables {
		if len(usesOf(&ast.VariableDeclaratorNode{Name: variable.Name, Expr: tree.Node})) > 0 {
			rest = max(rest, variable.Reads)
		}
	}
	return found, rest
}
