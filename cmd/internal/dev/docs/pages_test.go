package docs

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the blocks of figures in the pages")

const project = "../../../.."

var (
	// figuresBlock captures a block's name and its text.
	figuresBlock = regexp.MustCompile(`(?s)<!-- figures: (.*?) -->\n(.*?)<!-- end -->`)
	// localLink captures the file of a link that is not a URL.
	localLink = regexp.MustCompile(`\]\(([^):#]+)[)#]`)
	// makeCommand captures the targets of a make command, without any variables that follow them.
	makeCommand      = regexp.MustCompile("`make ([a-z -]+)(?:[A-Z]+=[^`]*)?`")
	lineWithInterval = regexp.MustCompile(`.*± \d.*`)
)

// blocks gives, for the name of each block of figures, the function that writes its text.
var blocks = map[string]func(*testing.T) string{
	// README.md
	"output":    defaultRunOutput,
	"headlines": headlines,

	// docs/rules.md
	"express house rules": houseRuleCatalogue("express"),
	"yacht house rules":   houseRuleCatalogue("yacht"),

	// docs/strategies.md
	"express strategies": readyMadeStrategies("express"),
	"express habits":     habitCatalogue("express"),
	"yacht habits":       habitCatalogue("yacht"),
	"express variables":  variableCatalogue("express"),
	"yacht variables":    variableCatalogue("yacht"),
	"pars":               defaultPars,
	"crib":               tunedWeights,

	// docs/rules-of-thumb.md
	"yacht rules of thumb":   yachtRulesOfThumb,
	"express rules of thumb": expressRulesOfThumb,

	// docs/how-to-play.md
	"cards":          cards,
	"yacht advice":   advice(yachtCard),
	"express advice": advice(expressHabits),

	// docs/findings.md
	"players":            playersCompared,
	"habits":             habitsAdded,
	"less":               habitsRemoved,
	"fifth dice":         fifthDiceRanked,
	"shift":              shiftingTheSums,
	"rows":               rowsCompared,
	"rows used":          gamesByRowsUsed,
	"600":                winsWith600,
	"stopping":           stoppingCompared,
	"endgame":            stoppingInTheEndgame,
	"endings":            choicesOfEnding,
	"ending rules":       rulesForEnding,
	"express tournament": tournament("express"),
	"yacht tournament":   tournament("yacht"),
	"chase":              chasingRowTwo,
	"after double":       chasingAfterADouble,
	"yacht":              yachtMean,
	"worked values":      workedValues,
	"humps":              yachtHumps,
	"sums":               diceSums,
	"landing":            landingChances,
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// forEachPage runs a check on the path and the text of every page, in parallel.
func forEachPage(t *testing.T, check func(t *testing.T, page, text string)) {
	t.Helper()
	pages := must(filepath.Glob(project + "/docs/*.md"))
	pages = append(pages, project+"/README.md", project+"/results/README.md")
	for _, page := range pages {
		t.Run(strings.TrimPrefix(page, project+"/"), func(t *testing.T) {
			t.Parallel()
			check(t, page, readFile(t, page))
		})
	}
}

func TestTheFiguresAreThePublishedOnes(t *testing.T) {
	t.Parallel()
	forEachPage(t, checkFigures)
}

func checkFigures(t *testing.T, page, text string) {
	t.Helper()
	updated := figuresBlock.ReplaceAllStringFunc(text, func(block string) string {
		found := figuresBlock.FindStringSubmatch(block)
		name, shown := found[1], found[2]
		write, known := blocks[name]
		if !known {
			t.Fatalf("no function writes the block %q", name)
		}
		want := write(t)
		if shown != want && !*update {
			t.Errorf("`make docs` would change the block %q to\n%s", name, want)
		}
		return "<!-- figures: " + name + " -->\n" + want + "<!-- end -->"
	})
	if *update && updated != text {
		if err := os.WriteFile(page, []byte(updated), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryIntervalStandsInACheckedBlock(t *testing.T) {
	t.Parallel()
	forEachPage(t, func(t *testing.T, page, text string) {
		t.Helper()
		// These pages' figures come from `make bench` and the slow tests, and are not published.
		if name := filepath.Base(page); name == "performance.md" || name == "champion.md" {
			return
		}
		prose := figuresBlock.ReplaceAllString(text, "")
		for _, line := range lineWithInterval.FindAllString(prose, -1) {
			t.Errorf("nothing checks %q", line)
		}
	})
}

func TestLinksLeadToFiles(t *testing.T) {
	t.Parallel()
	forEachPage(t, func(t *testing.T, page, text string) {
		t.Helper()
		// In Go, a call of a generic function looks like a link.
		text = regexp.MustCompile("(?s)```go\n.*?```").ReplaceAllString(text, "")
		for _, found := range localLink.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), found[1])); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestMakeTargetsExist(t *testing.T) {
	t.Parallel()
	makefile := readFile(t, project, "Makefile")
	forEachPage(t, func(t *testing.T, _, text string) {
		t.Helper()
		for _, found := range makeCommand.FindAllStringSubmatch(text, -1) {
			for _, target := range strings.Fields(found[1]) {
				if !strings.Contains(makefile, "\n"+target+":") {
					t.Errorf("the Makefile has no target %s", target)
				}
			}
		}
	})
}
