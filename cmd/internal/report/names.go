package report

import "regexp"

// variableInName matches a sweep's variable, as "$t" or "${t}".
var variableInName = regexp.MustCompile(`\$\{?([A-Za-z_]\w*)\}?`)

// readableName writes a sweep's name for a reader: "stop at $t" becomes "stop at [t]". A strategy's own
// name has its values filled in already, and is shown as it is.
func readableName(sweepName string) string {
	return variableInName.ReplaceAllString(sweepName, "[$1]")
}
