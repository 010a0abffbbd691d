//go:build browser

package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// chromium drives a tab through the DevTools protocol.
type chromium struct {
	t   *testing.T
	ctx context.Context //nolint:containedctx // chromedp knows a tab by its context.
	// opened holds the files that the test asked for.
	opened []string
	// allowed holds the beginnings of other requests and messages that the test expects.
	allowed []string
}

// startChromium fails the test at any console message, script error or request beyond the page itself.
// It finds no host by name.
func startChromium(t *testing.T, downloads string) browser {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(must(exec.LookPath("chromium"))),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 5*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	c := &chromium{t: t, ctx: ctx}
	var mutex sync.Mutex
	var heard []string
	err := chromedp.Listen(ctx, func(event any) {
		mutex.Lock()
		defer mutex.Unlock()
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if !strings.HasPrefix(e.Request.URL, "data:") { // Such an address holds its own content.
				heard = append(heard, e.Request.URL)
			}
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
		for _, prefix := range c.allowed {
			heard = slices.DeleteFunc(heard, func(text string) bool { return strings.HasPrefix(text, prefix) })
		}
		if !slices.Equal(heard, c.opened) {
			t.Errorf("requests and messages: %q", heard)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	must(chromedp.CallBrowser(ctx, cdpbrowser.SetDownloadBehavior,
		cdpbrowser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}))
	return c
}

func (c *chromium) do(step chromedp.Action[chromedp.Void]) {
	c.t.Helper()
	if err := chromedp.Do(c.ctx, step); err != nil {
		c.t.Fatal(err)
	}
}

func (c *chromium) open(path string, width, height int) {
	c.opened = append(c.opened, "file://"+path)
	c.resize(width, height)
	c.do(chromedp.Navigate("file://" + path))
}

// visit shows a page that is served. It may ask for whatever is in its own folder.
func (c *chromium) visit(address string, width, height int) {
	c.allowed = append(c.allowed, address[:strings.LastIndex(address, "/")+1])
	c.resize(width, height)
	c.do(chromedp.Navigate(address))
}

func (c *chromium) resize(width, height int) {
	c.do(chromedp.EmulateViewport(int64(width), int64(height)))
}

func (c *chromium) evaluate(expression string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string]("String("+expression+")"))
}

func (c *chromium) click(selector string) {
	c.do(chromedp.Click(chromedp.CSS(selector)))
}

func (c *chromium) press(key string) {
	codes := map[string]string{
		"Tab": kb.Tab, "Enter": kb.Enter, "Escape": kb.Escape, "Home": kb.Home, "End": kb.End,
		"ArrowRight": kb.ArrowRight, "ArrowDown": kb.ArrowDown,
	}
	c.do(chromedp.KeyEvent(cmp.Or(codes[key], key)))
}

func (c *chromium) screenshot() []byte {
	return must(chromedp.Run(c.ctx, chromedp.FullScreenshot(100)))
}

// emulate sets the medium, which is "screen" or "print", and the theme, which is "light" or "dark".
func (c *chromium) emulate(medium, theme string) {
	must(chromedp.Call(c.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media:    medium,
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}},
	}))
}

func (c *chromium) printToPDF() []byte {
	return must(chromedp.Run(c.ctx, chromedp.PrintToPDF()))
}
