package chart

import (
	"bytes"
	"strings"
	"testing"
)

func TestAPNGLeavesOutTextThatItWouldGarble(t *testing.T) {
	t.Parallel()
	filesOf := func(text string) (map[string][]byte, []string) {
		c := sampleChart(Dots, text)
		c.File = "c"
		c.Heading = text
		files, warnings, err := Files(t.Context(), []*Chart{c})
		if err != nil {
			t.Fatal(err)
		}
		return files, warnings
	}
	marked, _ := filesOf("a " + leftOutMark + " b")
	for _, text := range []string{"שלום 600 עולם", "مرحبا", "किताब"} {
		files, warnings := filesOf("a " + text + " b")
		if !bytes.Equal(files["c.png"], marked["c.png"]) {
			t.Errorf("the PNG with %s is not the one with a mark in its place", text)
		}
		if len(warnings) != 1 || !strings.Contains(warnings[0], "leave it out") {
			t.Errorf("%s: the warnings are %q", text, warnings)
		}
		if !bytes.Contains(files["c.svg"], []byte(text)) || !bytes.Contains(files["c.csv"], []byte(text)) {
			t.Errorf("the SVG or the CSV lacks %s", text)
		}
	}
}
