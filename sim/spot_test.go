package sim_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"fivedice/sim"
)

func TestTheAliasesDocumentEveryMethodAndField(t *testing.T) {
	t.Parallel()
	var wanted []string
	for method := range reflect.TypeFor[sim.Spot]().Methods() {
		wanted = append(wanted, "//\tfunc (s Spot) "+method.Name+"(")
	}
	for field := range reflect.TypeFor[sim.Example]().Fields() {
		wanted = append(wanted, "//\t"+field.Name+" "+field.Type.String())
	}
	source := string(must(os.ReadFile("spot.go")))
	for _, line := range wanted {
		if !strings.Contains(source, line) {
			t.Errorf("spot.go has no comment that begins %q", line)
		}
	}
}
