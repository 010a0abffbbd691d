//go:build browser

package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"fivedice/cmd/internal/answer"
)

func TestBrowserTryingARule(t *testing.T) {
	t.Run("server", func(t *testing.T) { tryARule(t, servePage(t)) })
	t.Run("site", func(t *testing.T) { tryARule(t, serveSite(t)) })
}

func tryARule(t *testing.T, address string) {
	t.Helper()
	page, _ := sitDown(t, address, smallPhoneWidth, smallPhoneHeight)
	shows := func(selector, text string) {
		t.Helper()
		page.expect(fmt.Sprintf(`all("#trial-screen " + %q).some((e) => e.textContent.includes(%q))`, selector, text))
	}
	typeIn := func(expression string) {
		page.value(fmt.Sprintf(`((e) => (e.value = %q, e.dispatchEvent(new Event("input"))))(all("textarea")[0])`, expression))
	}
	page.tap("Try a rule", "greedy")
	// The second tap comes before Go has answered the first.
	page.value(`all("#trial-screen [value=express], #trial-start").forEach((e) => e.click())`)
	shows("dt", "games")
	shows("svg", "expert")
	page.tap("seasoned", "Add a habit", "discard", "Move habit 2 up")
	page.tapOn(`all("#trial-screen li [value='2']")[0]`)
	shows("li:first-child", "1, 2 or 6")

	typeIn("opns > 0 // <img src=x>")
	shows("li .fault", "<img src=x>")
	page.tap("Play the games")
	page.expect(`document.activeElement === all("#trial-screen li")[1]`)
	page.look("mistake")
	typeIn("opens > 1 // <img src=x>")

	page.value(`(window.isOld = true, location.reload())`)
	waitFor(t, "the reload", func() bool {
		isOld, _ := page.evaluate("window.isOld") // That fails between the two pages.
		return isOld == "undefined"
	})
	shows("li:first-child", "1, 2 or 6")
	page.tap("Play the games")
	shows("strong", "seasoned")
	page.expect(`all("#trial-figures svg").length === 1 && all("#trial-screen img").length === 0`)
	page.look("verdict")
	page.checkDownloadedRule()

	page.tap("expert", "1,000,000")
	page.expect(`all("#trial-figures dd").length === 0`)
	page.tap("Play the games")
	shows("dt", "so far")
	page.tap("Stop")
	shows("[role=status]", "no verdict")
	page.checkDownloadedRule()
}

// checkDownloadedRule requires that run makes of the config what the page shows.
func (p tab) checkDownloadedRule() {
	p.t.Helper()
	p.tap("Download the config")
	config := p.downloaded("rule.yaml", func(text []byte) bool { return bytes.HasSuffix(text, []byte("exact: false\n")) })
	if err := os.Remove(filepath.Join(p.downloads, "rule.yaml")); err != nil {
		p.t.Fatal(err)
	}
	label := strings.ReplaceAll(p.value(`all("#trial-figures dt")[0].textContent`), ",", "")
	games := must(strconv.ParseInt(regexp.MustCompile(`\d+`).FindString(label), 10, 64))
	shown := strings.Split(p.value(`all("#trial-figures dd, [role=status] strong").map((e) => e.textContent).reverse().join("|") + "|"`), "|")
	checkRunAgrees(p.t, string(config), games,
		answer.Worth{Changed: shown[0], With: shown[1], Without: shown[2], Difference: shown[3], Verdict: shown[4]})
}
