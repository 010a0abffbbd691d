//go:build browser

package main

import (
	"bytes"
	"encoding/xml"
	"flag"
	"fmt"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fivedice/sim"
)

var screenshots = flag.String("screenshots", "", "save a picture of each page in this folder")

const (
	phoneWidth, phoneHeight     = 390, 720
	desktopWidth, desktopHeight = 1100, 800
	// patience is how long a test waits for a browser, which may be on a busy machine.
	patience = 40 * time.Second
)

// browser is what the tests need of Chromium and of Firefox.
type browser interface {
	// open shows a local file in a window of some size.
	open(path string, width, height int)
	// visit does the same for a page that is served.
	visit(address string, width, height int)
	// evaluate returns the value of an expression in JavaScript, as text.
	evaluate(expression string) (string, error)
	click(selector string)
	// press takes a key's name as JavaScript has it.
	press(key string)
	screenshot() []byte
}

// tab is a browser within a test.
type tab struct {
	browser
	t *testing.T
	// downloads is the folder in which it saves files.
	downloads string
}

func inEachBrowser(t *testing.T, test func(t *testing.T, page tab)) {
	t.Helper()
	t.Run("chromium", func(t *testing.T) { test(t, newTab(t, startChromium)) })
	t.Run("firefox", func(t *testing.T) { test(t, newTab(t, startFirefox)) })
}

func newTab(t *testing.T, start func(t *testing.T, downloads string) browser) tab {
	t.Helper()
	downloads := t.TempDir()
	return tab{browser: start(t, downloads), t: t, downloads: downloads}
}

func waitFor(t *testing.T, what string, isDone func() bool) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for !isDone() {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// value evaluates JavaScript, in which all(selector) lists what is visible.
func (p tab) value(expression string) string {
	p.t.Helper()
	const all = "(selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility())"
	text, err := p.evaluate("((all) => " + expression + ")(" + all + ")")
	if err != nil {
		p.t.Fatalf("%s: %v", expression, err)
	}
	return text
}

// expect waits for a condition in JavaScript.
func (p tab) expect(condition string) {
	p.t.Helper()
	waitFor(p.t, condition, func() bool { return p.value(condition) == "true" })
}

// downloaded waits for a file that the page saves.
func (p tab) downloaded(name string, isWhole func([]byte) bool) []byte {
	p.t.Helper()
	var content []byte
	waitFor(p.t, "a whole "+name, func() bool {
		content, _ = os.ReadFile(filepath.Join(p.downloads, name)) // It is missing until then.
		return isWhole(content)
	})
	p.keep(name, func() []byte { return content })
	return content
}

// keep saves a file for a person to look at, if -screenshots asks for that.
func (p tab) keep(name string, content func() []byte) {
	p.t.Helper()
	if *screenshots != "" {
		prefix := strings.ReplaceAll(strings.TrimPrefix(p.t.Name(), "TestBrowser"), "/", "-")
		writeFile(p.t, filepath.Join(*screenshots, prefix+"-"+name), string(content()))
	}
}

// reportOf returns the path of a config's page.
func reportOf(t *testing.T, command, config string) string {
	t.Helper()
	dir, configPath := newWorkDir(t, config)
	fivedice(t, command, configPath, "--out", dir.path("out"))
	return dir.path("out/report.html")
}

const (
	awkwardName   = "</script><img src=x> 一と六"
	twoStrategies = `{game: express, games: 5000, strategies: [greedy, {name: "` + awkwardName + `", play: seasoned}]}`
)

func TestBrowserPointingAndCopying(t *testing.T) {
	report := reportOf(t, "run", twoStrategies)
	inEachBrowser(t, func(_ *testing.T, page tab) {
		page.open(report, desktopWidth, desktopHeight)
		page.expect(`all(".headline")[0].textContent.includes("` + awkwardName + `") && all("img").length === 0`)
		page.expect(`all("#histogram .plot").length === 1 && all("#readout").length === 0`)
		page.expect(`all("nav a").length === all("section").length &&
			all("nav a").every((link, i) => link.hash === "#" + all("section")[i].id)`)

		page.click("#histogram .wide")
		page.expect(`/^Final score -?\d+ to -?\d+(greedy|.*一と六): [\d.]+%$/.test(all("#readout")[0]?.textContent)`)

		// A finger that lands a few pixels off a round score reads that score.
		page.open(report, phoneWidth, phoneHeight)
		page.value(`all("#at-least .plot text").filter((text) => text.textContent === "0").forEach((tick) => {
			const box = tick.getBoundingClientRect();
			const touch = {pointerType: "touch", bubbles: true, clientX: box.x + box.width / 2 + 3, clientY: box.y - 40};
			tick.dispatchEvent(new PointerEvent("pointerdown", touch));
		})`)
		page.expect(`all("#readout strong")[0]?.textContent === "Final score 0"`)

		page.click("#about-repeating .copy")
		page.expect(`String(getSelection()).startsWith("fivedice run ")`)
		page.expect(`all("#about-repeating .copy")[0].textContent === "Copied"`)
	})
}

func TestBrowserKeyboard(t *testing.T) {
	report := reportOf(t, "run", twoStrategies)
	fivedice(t, "report", filepath.Dir(report), "--bin", "200", "--range", "-400..390")
	// Each row of the CSV gives what the reading of its bin must say.
	var readings []string
	for _, row := range strings.Split(readFile(filepath.Dir(report), "histogram.csv"), "\n")[1:9] {
		cells := strings.Split(row, ",")
		percent := 100 * must(strconv.ParseFloat(cells[4], 64))
		readings = append(readings, fmt.Sprintf("Final score %s to %s. %s: %.4g%%", cells[1], cells[2], cells[0], percent))
	}
	inEachBrowser(t, func(t *testing.T, page tab) {
		t.Helper()
		page.open(report, desktopWidth, desktopHeight)
		page.click(`nav a[href="#about-scores"]`)
		for _, step := range []struct{ key, want string }{
			{key: "Tab", want: readings[0]},
			{key: "ArrowRight", want: readings[1]},
			{key: "ArrowDown", want: readings[5]},
			{key: "End", want: readings[7]},
			{key: "Home", want: readings[4]},
		} {
			page.press(step.key)
			if got := page.value(`document.getElementById("spoken").textContent`); got != step.want {
				t.Errorf("after %s the reading is %q, want %q", step.key, got, step.want)
			}
			place, _, _ := strings.Cut(step.want, ". ")
			page.expect(`all("#readout strong")[0]?.textContent === "` + place + `"`)
		}
		page.keep("reading.png", page.screenshot)
		page.press("Escape")
		page.expect(`all("#readout").length === 0`)
		page.press("Tab")
		if got := page.value(`document.activeElement.outerHTML`); !strings.Contains(got, "Save as SVG") {
			t.Fatalf("Tab leads from the chart to %.200s", got)
		}
		page.press("Enter")
		page.downloaded("histogram.svg", isWholeSVG)
	})
}

func isWholeSVG(content []byte) bool {
	return xml.Unmarshal(content, new(struct{})) == nil
}

func TestBrowserSavesAChartWithItsTitles(t *testing.T) {
	report := reportOf(t, "run", twoStrategies)
	inEachBrowser(t, func(t *testing.T, page tab) {
		t.Helper()
		page.open(report, desktopWidth, desktopHeight)
		page.click("#histogram .save-svg")
		var svg struct {
			Width int      `xml:"width,attr"`
			Texts []string `xml:"text"`
		}
		content := page.downloaded("histogram.svg", isWholeSVG)
		if err := xml.Unmarshal(content, &svg); err != nil || bytes.Contains(content, []byte("var(")) {
			t.Fatalf("the SVG does not stand on its own: %v", err)
		}
		header := strings.Join(svg.Texts, " ")
		if !strings.Contains(header, "Final scores") || !strings.Contains(header, "5,000 games") {
			t.Errorf("its title and caption are %q", header)
		}
		if !slices.Contains(svg.Texts, awkwardName) {
			t.Errorf("its plot says %q", svg.Texts)
		}

		page.click("#histogram .save-png")
		picture := must(png.Decode(bytes.NewReader(page.downloaded("histogram.png", func(content []byte) bool {
			_, err := png.Decode(bytes.NewReader(content))
			return err == nil
		}))))
		size := picture.Bounds().Size()
		blue, orange := 0, 0 // the colours of the two strategies
		for i := range size.X * size.Y {
			red, _, blueness, _ := picture.At(i%size.X, i/size.X).RGBA()
			const clearly = 0x5000
			if red > blueness+clearly {
				orange++
			} else if blueness > red+clearly {
				blue++
			}
		}
		if size.X != 2*svg.Width || min(orange, blue) < size.X*size.Y/50 {
			t.Errorf("the PNG measures %v, with %d orange pixels and %d blue", size, orange, blue)
		}
	})
}

func TestBrowserFirstScreenGivesBothHabitsWorth(t *testing.T) {
	out := filepath.Join(t.TempDir(), "out")
	summary := parse[sim.Summary](t, fivedice(t, "run", "express-blog", "--games", "20k", "--out", out, "--json"))
	number := regexp.MustCompile(`\d+\.\d+`)
	inEachBrowser(t, func(t *testing.T, page tab) {
		t.Helper()
		page.open(filepath.Join(out, "report.html"), phoneWidth, phoneHeight)
		page.expect(fmt.Sprintf(`innerWidth === %d && all("figure")[0].id === "effects"`, phoneWidth))
		page.keep("phone.png", page.screenshot)
		inView := strings.Split(page.value(`all(".headline")
			.filter((line) => line.getBoundingClientRect().bottom <= innerHeight)
			.map((line) => line.textContent).join("\n")`), "\n")
		for _, habit := range []string{"discard 1 and 6", "stop at 600"} {
			effect := summary.Effects[slices.IndexFunc(summary.Effects, func(e sim.Effect) bool {
				return e.Strategy == habit
			})]
			isItsWorth := func(text string) bool {
				return math.Abs(must(strconv.ParseFloat(text, 64))-math.Abs(effect.Diff)) <= 0.051
			}
			givesIt := func(line string) bool {
				return strings.Contains(line, habit) && slices.ContainsFunc(number.FindAllString(line, -1), isItsWorth)
			}
			if !slices.ContainsFunc(inView, givesIt) {
				t.Errorf("%s is worth %v, but the first screen says %q", habit, effect.Diff, inView)
			}
		}
	})
}

// expectNothingCut requires that the page, each table and each chart's text fit the room that they have.
func (p tab) expectNothingCut() {
	p.t.Helper()
	p.expect(`all(".plot").length > 2 && all(".plot").length === all("figure").length`)
	p.expect(`document.documentElement.scrollWidth <= innerWidth`)
	p.expect(`all(".scroll").every((box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight)`)
	cut := p.value(`all(".plot text").filter((text) => {
		const own = text.getBoundingClientRect();
		const room = text.ownerSVGElement.getBoundingClientRect();
		const sticksOut = own.left < room.left - 2 || own.right > room.right + 2 || own.bottom > room.bottom + 2;
		return sticksOut || /…|\$|NaN|undefined/.test(text.textContent);
	}).map((text) => text.textContent)`)
	if cut != "" {
		p.t.Errorf("cut or raw text in the charts: %s", cut)
	}
}

func TestBrowserLayouts(t *testing.T) {
	reports := map[string]string{
		"one": reportOf(t, "run", "{game: yacht, games: 100k, strategies: [optimal]}"),
		"table": reportOf(t, "run", `{game: express, games: 5000, regret: true, tournament: {seats: 2},
			strategies: [expert, seasoned, {name: 一と六を捨てる, play: blog}]}`),
		"fifty": reportOf(t, "run", `{game: express, games: 3000, strategies: [{name: $n rows then $t, play: blog,
			habits: [stop_at: $t, max_rows: $n], vary: {n: 4-8, t: {from: -400, to: 400, step: 100}}}]}`),
		"tuning": reportOf(t, "tune", `{game: express, games: 30k, strategies: [{name: stop at $t, play: seasoned,
			habits: [stop_at: $t], vary: {t: [0, 200, 400]}}]}`),
	}
	inEachBrowser(t, func(_ *testing.T, page tab) {
		for name, report := range reports {
			for _, width := range []int{desktopWidth, phoneWidth} {
				page.open(report, width, desktopHeight)
				page.expectNothingCut()
				page.keep(fmt.Sprintf("%s-%d.png", name, width), page.screenshot)
			}
		}
	})
}

// Only Chromium lets a test change the theme and the medium of an open page.
func TestBrowserThemesAndPrinting(t *testing.T) {
	page := newTab(t, startChromium)
	driver := page.browser.(*chromium)
	page.open(reportOf(t, "run", twoStrategies), desktopWidth, desktopHeight)
	const isLight = `getComputedStyle(document.body).backgroundColor === "rgb(255, 255, 255)"`
	page.expect(isLight)

	driver.emulate("screen", "dark")
	driver.resize(phoneWidth, phoneHeight)
	page.expect("!(" + isLight + ")")
	page.expect(`getComputedStyle(all("#histogram text")[0]).fill === "rgb(232, 234, 237)"`)
	page.expectNothingCut()
	page.keep("dark.png", page.screenshot)

	driver.emulate("print", "dark")
	page.expect(isLight + ` && getComputedStyle(all("#histogram text")[0]).fill === "rgb(28, 31, 35)"`)
	page.expect(`all("button, nav").length === 0`)
	page.expect(`all("#histogram .wide").length === 1`)
	page.keep("dark.pdf", driver.printToPDF)
}
