//go:build browser

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

// siteScript gives a test's script the site's ask, and ways to use it.
const siteScript = `
	const { ask } = await import(new URL("ask.js", document.querySelector("script").src));
	const last = async (request) => {
		let reply;
		await ask(request, (latest) => (reply = latest));
		return reply;
	};
	const rolled = async (name, rules, ...names) => {
		const { step } = await last({ step: { new: { name, rules, seats: names.map((name) => ({ name })) } } });
		return (await last({ step: { game: step.game, dice: [1, 2, 4, 4, 6] } })).step.game;
	};`

func TestBrowserSiteWorkers(t *testing.T) {
	site := must(url.Parse(serveSite(t)))
	files := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: site.Scheme, Host: site.Host})
	var faultyModels atomic.Pointer[http.HandlerFunc]
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if faulty := faultyModels.Load(); faulty != nil && strings.Contains(r.URL.Path, ".model") {
			(*faulty)(w, r)
			return
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(host.Close)
	_, tab := sitDown(t, host.URL+site.Path, desktopWidth, desktopHeight)
	tab.allowed = append(tab.allowed, "Failed to load resource")
	expect := func(script, want string) {
		t.Helper()
		script = fmt.Sprintf(`(async () => { %s %s })().then(String, (error) => error.message)`, siteScript, script)
		if got := must(chromedp.Run(tab.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}

	// Some hosts answer for a missing file with a page, which a cache may keep.
	standIn := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "max-age=1000")
		fmt.Fprint(w, "<html>")
	}
	const advise = `return (await last({ advice: { game: await rolled("express", "boxed", "Ann") } })).advice.settled;`
	for _, faulty := range []http.HandlerFunc{http.NotFound, standIn} {
		faultyModels.Store(&faulty)
		expect(advise, "expert-boxed.model could not be fetched")
	}
	faultyModels.Store(nil)
	expect(advise, "true")

	// Playing out the first throw's chances takes far longer than all the rest of this.
	expect(`
		let ended = 0;
		const { terminate } = Worker.prototype;
		Worker.prototype.terminate = function () {
			ended++;
			terminate.call(this);
		};
		const game = await rolled("express", "standard", "Ann", "Bo");
		const refining = new AbortController();
		let replies = 0;
		let outcome;
		await new Promise((resume) => {
			outcome = ask({ advice: { game } }, () => ++replies === 3 && resume(), refining.signal).catch((error) => error.name);
		});
		const { advice } = await last({ advice: { game: await rolled("yacht", "classic", "Ann") } });
		refining.abort();
		return [advice.exact, await outcome, ended];`, "true,AbortError,1")
}
