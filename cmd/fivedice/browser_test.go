//go:build browser

package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "save a picture of each page in this folder")

// tab is a page in Chromium.
type tab struct {
	*testing.T
	ctx context.Context //nolint:containedctx // chromedp knows a tab by its context.
}

// openTab fails the test at any console message, script error or request beyond the page itself.
func openTab(t *testing.T, url string) tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(must(exec.LookPath("chromium"))),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 3*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	var mutex sync.Mutex
	var heard []string
	err := chromedp.Listen(ctx, func(event any) {
		mutex.Lock()
		defer mutex.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			heard = append(heard, e.Request.URL)
		case *log.EventEntryAdded:
			heard = append(heard, e.Entry.Text)
		case *runtime.EventExceptionThrown:
			heard = append(heard, e.ExceptionDetails.Exception.Description)
		case *runtime.EventConsoleAPICalled:
			heard = append(heard, fmt.Sprint("console.", e.Type))
		}
	})
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		cancel()
		if !slices.Equal(heard, []string{url}) {
			t.Errorf("requests and messages: %q", heard)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	page := tab{t, ctx}
	page.do(chromedp.Navigate(url))
	return page
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

// expect waits for a condition in JavaScript, in which all(selector) lists what is visible.
func (p tab) expect(condition string) {
	p.Helper()
	script := "((all) => " + condition + ")((selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility()))"
	if _, err := chromedp.Run(p.ctx, chromedp.Poll[bool](script)); err != nil {
		p.Fatalf("%s: %v", condition, err)
	}
}

func reportOf(t *testing.T, command, config string) tab {
	t.Helper()
	dir, configPath := newWorkDir(t, config)
	fivedice(t, command, configPath, "--out", dir.path("out"))
	return openTab(t, "file://"+dir.path("out/report.html"))
}

func TestBrowserControls(t *testing.T) {
	page := reportOf(t, "run", `{game: express, games: 5000, strategies: [greedy, {name: "</script><img src=x> 一と六", play: seasoned}]}`)
	page.expect(`all("h1")[0].textContent.startsWith("</script><img src=x> 一と六 gains 4") && all("img").length === 0`)
	page.expect(`all("#histogram polyline").length === 2 && all("#readout").length === 0`)

	page.do(chromedp.Click("#histogram .plot svg"))
	page.expect(`/^Final score -?\d+.*greedy: [\d.]+%/.test(all("#readout")[0]?.textContent)`)
	// A late event for the scroll that led to the chart leaves the reading; a new scroll ends it.
	page.expect(`dispatchEvent(new Event("scroll")) && all("#readout").length === 1`)
	page.expect(`(scrollBy(0, -5), dispatchEvent(new Event("scroll"))) && all("#readout").length === 0`)

	page.do(chromedp.Click(`#toggles input[value="0"]`))
	page.expect(`all("#histogram polyline").length === 1 && all('tr[data-owner="0"]').length === 0 && all('tr[data-owner="1"]').length > 0`)
	page.do(chromedp.Click("#show-none"))
	page.expect(`all("#histogram polyline").length === 0`)
	page.do(chromedp.Click("#show-all"))
	page.expect(`all("#histogram polyline").length === 2`)
}

func TestBrowserLayouts(t *testing.T) {
	for name, c := range map[string][2]string{
		"one":    {"run", "{game: yacht, games: 100k, strategies: [optimal]}"},
		"table":  {"run", "{game: express, games: 20k, regret: true, tournament: {seats: 2}, strategies: [expert, seasoned, {name: 一と六を捨てる, play: blog}]}"},
		"fifty":  {"run", "{game: express, games: 3000, strategies: [{name: $n rows then $t, play: blog, habits: [stop_at: $t, max_rows: $n], vary: {n: 4-8, t: {from: -400, to: 400, step: 100}}}]}"},
		"tuning": {"tune", "{game: express, games: 30k, strategies: [{name: stop at $t, play: seasoned, habits: [stop_at: $t], vary: {t: [0, 200, 400]}}]}"},
	} {
		t.Run(name, func(t *testing.T) {
			page := reportOf(t, c[0], c[1])
			for scheme, width := range map[string]int64{"light": 1100, "dark": 375} {
				features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
				must(chromedp.Call(page.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}))
				page.do(chromedp.EmulateViewport(width, 800))
				page.expect(`all(".plot").every((plot) => Math.abs(plot.firstChild.getBoundingClientRect().width - plot.clientWidth) < 1)`)
				page.expect(fmt.Sprintf(`document.documentElement.scrollWidth <= %d && all(".plot").length > 2`, width))
				page.expect(fmt.Sprintf(`(getComputedStyle(document.body).backgroundColor === "rgb(255, 255, 255)") === %v`, scheme == "light"))
				if *screenshots != "" {
					writeFile(t, filepath.Join(*screenshots, name+"-"+scheme+".png"), string(must(chromedp.Run(page.ctx, chromedp.FullScreenshot(100)))))
				}
			}
		})
	}
}
