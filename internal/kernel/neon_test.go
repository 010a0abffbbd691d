package kernel

import (
	"encoding/binary"
	"go/constant"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/arch/arm64/arm64asm"
)

// encodingMacro matches a macro of neon_arm64.h that encodes an instruction, and the line above it.
// Its groups are the instruction in ARM's syntax, the macro's name, and the expression that encodes it.
var encodingMacro = regexp.MustCompile(`(?m)^// (.+)\n#define (\w+)\(.*\) WORD \$(.+)$`)

func readSource(t *testing.T, path string) string {
	t.Helper()
	source, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(source), "\r\n", "\n")
}

// disassemble returns the instruction that a constant expression encodes.
// Go's assembler gives its operators the same precedence as Go does.
func disassemble(expression string) (string, error) {
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, "uint32("+expression+")")
	if err != nil {
		return "", err
	}
	word, _ := constant.Uint64Val(result.Value)
	instruction, err := arm64asm.Decode(binary.LittleEndian.AppendUint32(nil, uint32(word)))
	if err != nil {
		return "", err
	}
	return instruction.String(), nil
}

func TestEachNEONMacroEncodesTheInstructionThatItNames(t *testing.T) {
	macros := encodingMacro.FindAllStringSubmatch(readSource(t, "neon_arm64.h"), -1)
	if len(macros) == 0 {
		t.Fatal("found no macros")
	}
	for _, macro := range macros {
		syntax, name, expression := macro[1], macro[2], macro[3]
		registers := 31 // In an address, number 31 is not an ordinary register.
		registersForM := registers
		if strings.HasSuffix(name, "_LANE0") {
			registersForM = 16
		}
		for i := range registers {
			// The three registers differ, and each takes every number in turn.
			m := strconv.Itoa(i % registersForM)
			n := strconv.Itoa((i + 7) % registers)
			d := strconv.Itoa((i + 19) % registers)
			want := strings.NewReplacer("<m>", m, "<n>", n, "<d>", d).Replace(syntax)
			got, err := disassemble(strings.NewReplacer("(m)", m, "(n)", n, "(d)", d).Replace(expression))
			if err != nil || got != want {
				t.Errorf("%s encodes %q (error: %v), want %q", name, got, err, want)
				break
			}
		}
	}
}

func TestNoNEONInstructionIsEncodedOutsideTheCheckedMacros(t *testing.T) {
	paths, err := filepath.Glob("*_arm64.[sh]")
	if err != nil || len(paths) == 0 {
		t.Fatalf("found no assembly (error: %v)", err)
	}
	rawWord := regexp.MustCompile(`.*\bD?WORD\b.*`)
	for _, path := range paths {
		source := readSource(t, path)
		if path == "neon_arm64.h" {
			source = encodingMacro.ReplaceAllString(source, "")
		}
		for _, line := range rawWord.FindAllString(source, -1) {
			t.Errorf("%s has an encoding that no test checks: %s", path, line)
		}
	}
}
