//go:build browser

package main

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"fivedice/cmd/internal/play"
	"fivedice/cmd/internal/play/server"
)

// This file has what the tests of the play command's page share: its two hosts, and a player's taps.

const smallPhoneWidth, smallPhoneHeight = 360, 640

// sharedTable keeps its solved values from one test to the next.
var sharedTable play.Table

// servePage returns the address of the page, as the play command serves it.
func servePage(t *testing.T) string {
	t.Helper()
	host := httptest.NewServer(server.Handler(&sharedTable))
	t.Cleanup(host.Close)
	return host.URL + "/"
}

// serveSite returns the address of the site, in a subfolder of a host that has nothing but files.
func serveSite(t *testing.T) string {
	t.Helper()
	root := t.TempDir()
	build := exec.CommandContext(t.Context(), "go", "run", "./cmd/internal/dev/site", filepath.Join(root, "blog", "dice"))
	build.Dir = "../.."
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet || !strings.HasPrefix(r.URL.Path, "/blog/dice/") {
			t.Errorf("the site asked for %s %s", r.Method, r.URL)
		}
		http.FileServer(http.Dir(root)).ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	return host.URL + "/blog/dice/"
}

// sitDown shows the page in a new Chromium, with seeded dice.
func sitDown(t *testing.T, address string, width, height int) (tab, *chromium) {
	t.Helper()
	page := newTab(t, startChromium)
	page.visit(address+"?seed=1", width, height)
	return page, page.browser.(*chromium)
}

// control returns JavaScript for the first enabled control whose name begins in some way.
func control(name string) string {
	return fmt.Sprintf(`all("a, button:enabled, label, summary").find((e) => (e.ariaLabel ?? e.textContent).startsWith(%q))`, name)
}

// tap works controls by their names, one after the other.
func (p tab) tap(names ...string) {
	p.t.Helper()
	for _, name := range names {
		p.tapOn(control(name))
	}
}

// tapOn waits for an element and clicks it. At the table, it must lie open to a finger without any scrolling.
func (p tab) tapOn(element string) {
	p.t.Helper()
	var outcome string
	waitFor(p.t, element, func() bool {
		outcome = p.value(`((e) => {
			if (!e || all("header [aria-current]")[0]?.hash !== location.hash) return "missing";
			const box = e.getBoundingClientRect();
			const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
			if (e.closest("#table-screen") && !e.contains(top)) return "out of reach " + all("#notice")[0]?.textContent;
			e.click();
			return "tapped";
		})(` + element + `)`)
		return outcome != "missing"
	})
	if outcome != "tapped" {
		p.t.Fatalf("%s is %s", element, outcome)
	}
}

// pick chooses an option in the nth list of some name, counted from 0.
func (p tab) pick(name string, nth int, value string) {
	p.t.Helper()
	p.expect(fmt.Sprintf(`((e) => Boolean(e) && (e.value = %q, e.dispatchEvent(new Event("change"))))(
		all("select").filter((e) => (e.ariaLabel ?? e.labels[0].firstChild.textContent) === %q)[%d])`, value, name, nth))
}

// enter taps in dice, as in "12556".
func (p tab) enter(faces string) {
	p.t.Helper()
	for _, face := range faces {
		p.tap("Die " + string(face))
	}
}

// awaits waits until the table wants "dice", a "move", or "nothing" more, and returns which.
func (p tab) awaits() string {
	p.t.Helper()
	var awaited string
	waitFor(p.t, "a person's turn", func() bool {
		awaited = p.value(`all("#dock")[0]?.dataset.awaits`)
		return awaited != "page" && awaited != "undefined"
	})
	return awaited
}

const storedGame = `JSON.parse(localStorage["fivedice games 1"]).sittings[0].game`

// changesGame waits until some taps have changed the written game.
func (p tab) changesGame(taps func()) {
	p.t.Helper()
	before := p.value(storedGame)
	taps()
	waitFor(p.t, "a step after\n"+before, func() bool { return p.value(storedGame) != before })
}

const (
	bestMove      = `all("[data-rank='1']")[0]`
	lastLegalMove = `all(".pairings button, .yacht button").at(-1)`
)

// playOn makes a number of decisions, or all that are left: the best moves, and now and then any that is legal.
func (p tab) playOn(decisions int, luck *rand.Rand) {
	p.t.Helper()
	for decisions > 0 {
		switch p.awaits() {
		case "nothing":
			return
		case "dice":
			var faces string
			for range must(strconv.Atoi(p.value(`all("#tray [data-face='0']").length`))) {
				faces += strconv.Itoa(1 + luck.IntN(6))
			}
			p.changesGame(func() { p.enter(faces) })
		default:
			move := lastLegalMove
			if luck.IntN(8) > 0 {
				move = bestMove
				p.value(control("Hint") + "?.click()")
			}
			p.changesGame(func() { p.tapOn(move) })
			decisions--
		}
	}
}

// look checks that nothing needs scrolling sideways, nor the table in any way, and keeps a picture if that is asked for.
func (p tab) look(name string) {
	p.t.Helper()
	p.expect(`document.getAnimations().length === 0`)
	p.keep(name+".png", p.screenshot)
	overflowing := p.value(`[
		...all("html, main, #sheets, #panel button").filter((e) => e.scrollWidth > e.clientWidth),
		...all("html, #sheets").filter((e) => e.scrollHeight > e.clientHeight),
	].map((e) => e.id || e.ariaLabel || e.tagName)`)
	if overflowing != "" {
		p.t.Errorf("%s: these overflow: %s", name, overflowing)
	}
}
