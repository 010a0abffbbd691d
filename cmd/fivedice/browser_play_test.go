//go:build browser

package main

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http/httptest"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"fivedice/cmd/internal/play"
	"fivedice/cmd/internal/play/server"
)

var picture = flag.String("picture", "", "save the README's picture of the table as this file")

const expressTitle = "Can't Stop Express"

func seededLuck() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func TestBrowserTableWholeGames(t *testing.T) {
	for name, serve := range map[string]func(*testing.T) string{"server": servePage, "site": serveSite} {
		t.Run(name, func(t *testing.T) {
			address := serve(t)
			t.Run("follow yacht", func(t *testing.T) {
				p, _ := sitDown(t, address, smallPhoneWidth, smallPhoneHeight)
				p.tap("Start")
				p.playToReview()
			})
			t.Run("practise express", func(t *testing.T) {
				p, _ := sitDown(t, address, smallPhoneWidth, smallPhoneHeight)
				p.tap(expressTitle, "Practise", "Off", "At once")
				p.pick("Who plays seat 2", 0, "greedy")
				p.tap("Start")
				p.playToReview()
			})
			t.Run("advice", func(t *testing.T) {
				p, _ := sitDown(t, address, desktopWidth, desktopHeight)
				p.checkYachtAdvice()
				p.checkExpressAdvice()
			})
		})
	}
}

func TestBrowserTableInFirefox(t *testing.T) {
	p := newTab(t, startFirefox)
	p.visit(servePage(t)+"?seed=1", desktopWidth, desktopHeight)
	p.tap("Practise", "1", "Off", "Start")
	p.playToReview()
}

// reviewed is what the review command says of a player.
type reviewed struct {
	Expected, Luck, Loss float64
	Score                int
	ChanceLoss           float64 `json:"chance_loss"`
}

// playToReview plays the game out, and checks the page's review against the command's of the saved file.
func (p tab) playToReview() {
	p.t.Helper()
	luck := seededLuck()
	p.playOn(12, luck)
	p.awaits()
	p.look("middle")
	p.playOn(math.MaxInt, luck)
	p.look("end")
	p.tap("See the review")
	// Playing moves out is slow on the site, so the wait begins afresh whenever the review advances.
	const progress = `all(".verdicts.judged").length === 1 ? "done" : all("#review-screen progress")[0]?.value`
	for seen := ""; seen != "done"; seen = p.value(progress) {
		p.expect(fmt.Sprintf(`String(%s) !== %q`, progress, seen))
	}
	p.look("review")
	p.expect(`all(".mistake[open] .played").length > 0 && all("figure svg").length > 0`)

	game := p.value(storedGame)
	p.tap("Save the game")
	p.downloaded("game.yaml", func(content []byte) bool { return string(content) == game })
	answer := fivedice(p.t, "review", filepath.Join(p.downloads, "game.yaml"), "--json")
	players := parse[struct{ Players []reviewed }](p.t, answer).Players
	if players == nil {
		players = append(players, *parse[reviewed](p.t, answer))
	}
	for seat, player := range players {
		p.checkFigures(fmt.Sprintf(`all(".verdicts [data-seat='%d'] td")`, seat),
			player.Expected, player.Luck, -player.Loss, float64(player.Score))
		if len(players) > 1 {
			p.checkFigures(fmt.Sprintf(`all(".verdicts [data-seat='%d'] .given-away")`, seat), 100*player.ChanceLoss)
		}
	}
}

// checkFigures compares the number in each of some elements with a figure, which the page rounds to tenths.
func (p tab) checkFigures(elements string, want ...float64) {
	p.t.Helper()
	shown := strings.Split(p.value(elements+`.map((e) => e.textContent.replace("−", "-").match(/-?\d[\d.]*/)[0])`), ",")
	if len(shown) != len(want) {
		p.t.Fatalf("%s shows %s, want %v", elements, shown, want)
	}
	for i, text := range shown {
		if math.Abs(must(strconv.ParseFloat(text, 64))-want[i]) > 0.0501 {
			p.t.Errorf("%s shows %s, want %v", elements, shown, want)
		}
	}
}

// checkAdvice compares the best three moves with those of the advise command.
func (p tab) checkAdvice(scale float64, args ...string) {
	p.t.Helper()
	type advice struct {
		Moves []struct {
			Text  string
			Value float64
		}
	}
	want := parse[advice](p.t, fivedice(p.t, append([]string{"advise", "--json"}, args...)...))
	p.expect(`all("#dock[data-advice=settled]").length === 1`)
	for i, move := range want.Moves[:3] {
		p.checkFigures(fmt.Sprintf(`all(%q)`, fmt.Sprintf(`[data-rank="%d"][data-key="move %s"] .value`, i+1, move.Text)), scale*move.Value)
	}
}

// checkYachtAdvice starts from two sheets that are under way.
func (p tab) checkYachtAdvice() {
	p.t.Helper()
	p.tap("Game under way")
	p.pick("Fours", 0, "12")
	p.pick("Choice", 1, "23")
	p.look("yacht-under-way")
	p.tap("Start")
	p.enter("52165")
	const open = "ones,twos,threes,fives,sixes,four_of_a_kind,full_house,small_straight,large_straight,yacht"
	p.checkAdvice(100, "yacht", "--open", open+",choice", "--upper", "12", "--score", "12", "--dice", "12556",
		"--opponent", "{open: ["+open+",fours], score: 23}")
	p.checkFigures(`all(".total td")`, 12, 23)
	p.expect(`all(".yacht tbody tr")[3].cells[1].textContent === "12"`)
	p.look("yacht-advice")
}

func (p tab) checkExpressAdvice() {
	p.t.Helper()
	p.tap("Games", expressTitle, "1", "Game under way")
	for row, marks := range map[string]int{
		"Row 4": 3, "Row 5": 6, "Row 6": 8, "Row 7": 9, "Row 8": 7, "Row 9": 5, "Die 1": 7, "Die 2": 5, "Die 6": 7,
	} {
		p.tapOn(fmt.Sprintf(`all("[data-key='%s %d']")[0]`, row, marks))
	}
	p.look("express-under-way")
	p.tap("Start")
	p.expect(`all(".express").length === 1`)
	p.enter("12446")
	p.checkAdvice(1, "express", "--rows", "0,0,3,6,8,9,7,5,0,0,0", "--fifth", "1:7,2:5,6:7", "--dice", "12446")
}

func TestBrowserTableFitsASmallPhone(t *testing.T) {
	p, c := sitDown(t, servePage(t), smallPhoneWidth, smallPhoneHeight)
	c.emulate("screen", "dark")
	for _, game := range [][]string{
		{expressTitle, "boxed"}, {expressTitle, "easy"}, {"Yacht", "classic"}, {"Yacht", "yahtzee"}, {"Yacht", "yatzy"},
	} {
		p.tap("Games", game[0], game[1], "4", "Start")
		p.awaits()
		const place = `JSON.stringify(all("#sheets, #tray, #panel").map((e) => e.getBoundingClientRect()))`
		before := p.value(place)
		p.enter("12456")
		p.awaitsMove()
		if game[0] == expressTitle || game[1] == "classic" { // The others take seconds to solve.
			p.expect(`all("[data-rank]").length === 3`)
		}
		p.look(game[1])
		if after := p.value(place); after != before {
			t.Errorf("%s: the advice moved the layout from %s to %s", game[1], before, after)
		}
	}
}

// expectDice waits for the dice on the table, with 0 for one that is awaited.
func (p tab) expectDice(faces string) {
	p.t.Helper()
	p.expect(`all("#tray .die").map((die) => die.dataset.face).join("") === "` + faces + `"`)
}

func (p tab) openFile(c *chromium, name, content string) {
	p.t.Helper()
	p.tap("Games")
	p.expect(`all(".setup").length === 1`)
	path := writeFile(p.t, filepath.Join(p.t.TempDir(), name), content)
	c.do(chromedp.SetUploadFiles(chromedp.CSS("#games-screen [type=file]"), []string{path}))
}

func TestBrowserTableKeepsTheGame(t *testing.T) {
	host := httptest.NewServer(server.Handler(&sharedTable))
	defer host.Close()
	p, c := sitDown(t, host.URL+"/", phoneWidth, phoneHeight)
	p.tap("Start")
	p.enter("1255")
	p.tap("Remove 2")
	p.enter("26")
	p.expectDice("12556")
	c.do(chromedp.Reload())
	p.expectDice("12556")

	// The second click would fall on the faces that the first brings up. Its time is set, as the machine may be slow.
	p.expect(bestMove + ` !== undefined`)
	x := must(strconv.ParseFloat(p.value(bestMove+`.getBoundingClientRect().x + 30`), 64))
	y := must(strconv.ParseFloat(p.value(bestMove+`.getBoundingClientRect().y + 20`), 64))
	c.do(chromedp.MouseClickXY(x, y))
	p.expectDice("55000")
	p.value(fmt.Sprintf(`document.elementFromPoint(%g, %g).dispatchEvent(Object.defineProperty(
		new MouseEvent("click", {bubbles: true, detail: 1, clientX: %[1]g, clientY: %[2]g}), "timeStamp", {value: 0}))`, x, y))
	p.expectDice("55000")
	p.tap("Undo")
	p.expectDice("12556")
	game := p.value(storedGame)

	p.openFile(c, "bad.yaml", "game: yacht\nturns:\n  - {rolls: [12557]}\n")
	p.expect(`all("#notice p")[0]?.textContent.startsWith("bad.yaml")`)
	p.look("bad-file")
	p.tap("OK", "Table")
	p.expectDice("12556")

	p.openFile(c, "good.yaml", `{game: yacht, players: ["`+awkwardName+`", B], turns: [{player: "`+awkwardName+`", rolls: [33344]}]}`)
	p.expectDice("33344")
	p.look("awkward-name")
	p.expect(`all("#status b")[0].textContent === "` + awkwardName + `"`)
	p.tap("Review")
	p.expect(`all(".player h2")[0]?.textContent === "` + awkwardName + `" && document.images.length === 0`)
	p.tap("Games", expressTitle, "Start")
	p.expect(`all(".express").length === 1`)
	p.tap("Games")
	p.tapOn(`all(".sitting")[2]`)
	p.expectDice("12556")

	c.allowed = append(c.allowed, "Failed to load resource")
	p.expect(`all("#dock[data-advice=settled]").length === 1`)
	host.Close()
	p.tapOn(bestMove)
	p.expect(`all("#notice p")[0]?.textContent.startsWith("fivedice does not answer")`)
	if kept := p.value(storedGame); kept != game {
		t.Errorf("the game was\n%s\nand is\n%s", game, kept)
	}
}

func TestBrowserTableTakesAFileOnce(t *testing.T) {
	offer := &play.Offer{Name: "express", Game: "{game: express, turns: [{dice: 12446}]}"}
	host := httptest.NewServer(server.Handler(&play.Table{Offer: offer}))
	defer host.Close()
	p, c := sitDown(t, host.URL+"/", phoneWidth, phoneHeight)
	p.expectDice("12446")
	p.changesGame(func() { p.tapOn(bestMove) })
	c.do(chromedp.Reload())
	p.expectDice("00000")
}

func TestBrowserTableShowsARivalsMoves(t *testing.T) {
	p, _ := sitDown(t, servePage(t), smallPhoneWidth, smallPhoneHeight)
	for _, game := range []string{expressTitle, "Yacht"} {
		p.tap("Games", game, "Practise", "Off", "Start")
		p.tapOn(lastLegalMove)
		p.expect(`all(".log li").at(-1)?.textContent.startsWith("Rival")`)
		p.awaitsMove()
		p.expect(`all("#status p")[0].textContent === "You turn 2"`)
	}
}

func TestBrowserTableInTwoTabs(t *testing.T) {
	address := servePage(t)
	first, c := sitDown(t, address, phoneWidth, phoneHeight)
	first.tap("Start")
	first.enter("12556")
	first.expectDice("12556")

	ctx, closeTab := chromedp.NewContext(c.ctx)
	defer closeTab()
	second := tab{browser: &chromium{t: t, ctx: ctx}, t: t}
	second.visit(address, phoneWidth, phoneHeight)
	second.expectDice("12556")
	second.tap("Keep 6", "Roll 4 dice")
	first.expectDice("60000")
}

func TestBrowserTableWithoutStorage(t *testing.T) {
	for name, script := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError"); }})`,
		"full":    `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }`,
	} {
		t.Run(name, func(t *testing.T) {
			p, c := sitDown(t, servePage(t), phoneWidth, phoneHeight)
			must(chromedp.Call(c.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}))
			c.do(chromedp.Reload())
			p.tap("Start")
			p.expect(`all("#notice p")[0]?.textContent.includes("Save the game")`)
			p.tap("OK")
			p.enter("12556")
			p.awaitsMove()
			p.tap("Games")
			p.expect(`all(".setup").length === 1`)
			c.do(chromedp.Reload())
			p.tap("Table")
			p.expectDice("12556")
		})
	}
}

func (p tab) awaitsMove() {
	p.t.Helper()
	p.expect(`all("#dock[data-awaits=move]").length === 1`)
}

func TestBrowserTableKeyboard(t *testing.T) {
	p, _ := sitDown(t, servePage(t), desktopWidth, desktopHeight)
	p.tap("1", "Start")
	for _, step := range []struct{ keys, dice string }{
		{keys: "", dice: "00000"},
		{keys: "13u2556", dice: "12556"},
		{keys: "655r", dice: "55600"},
		{keys: "u", dice: "12556"},
		{keys: "b", dice: "55000"},
		{keys: "553", dice: "35555"},
	} {
		for _, key := range step.keys {
			p.press(string(key))
		}
		p.expectDice(step.dice)
		p.expect(`all("#dock[data-awaits=dice], #dock[data-advice=settled]").length === 1`)
	}
	p.expect(`/dice 3, 5, 5, 5, 5.*Best: /.test(document.getElementById("spoken").textContent)`)
	for range 4 { // past the three best moves, to the first box
		p.press("ArrowDown")
	}
	p.press("Enter")
	p.expect(`all(".yacht tbody td")[0].textContent === "0" && document.activeElement.id === "dock"`)
}

func TestBrowserTableTutor(t *testing.T) {
	p, _ := sitDown(t, servePage(t), smallPhoneWidth, smallPhoneHeight)
	p.tap("Practise", "1", "Start")
	p.awaitsMove()
	const tray = `all("#tray .die").map((die) => die.dataset.face).join("")`
	game, dice := p.value(storedGame), p.value(tray)

	p.tapOn(lastLegalMove) // A yacht's box is thrown away in the first turn.
	p.expect(`/gives away \d+\.\d points/.test(all(".tutor")[0]?.textContent)`)
	p.look("tutor")
	p.tap("Try again")
	p.expect(fmt.Sprintf(`%s === %q && all("[data-rank], .best").length === 0`, storedGame, game))

	p.tapOn(`all(".yacht button").at(-2)`)
	p.changesGame(func() { p.tap("Play it") })
	p.awaitsMove()
	next := p.value(tray)
	p.tap("Undo")
	p.expectDice(dice)

	// The best move passes, and taking a move back brings no other dice.
	p.tap("Hint")
	p.changesGame(func() { p.tapOn(bestMove) })
	p.awaitsMove()
	p.tap("Undo")
	p.expectDice(dice)
	p.tapOn(lastLegalMove)
	p.tap("Play it")
	p.expectDice(next)
}

func TestBrowserTableTutorDoesNotWaitForAdvice(t *testing.T) {
	p, c := sitDown(t, servePage(t), smallPhoneWidth, smallPhoneHeight)
	p.tap(expressTitle, "Practise", "0.5%")
	c.do(chromedp.Reload()) // The choices are kept.
	p.look("setup")
	p.tap("Start")
	p.tapOn(`all(".pairings button")[1]`)
	p.expect(`/gives away [\d.]+ ± [\d.]+ percentage/.test(all(".tutor")[0]?.textContent)`)
	p.look("express-tutor")
	p.changesGame(func() { p.tap("Play it") })
	p.tap("Review")
	p.expect(`all(".mistake .tracks .played").length === 1 && all(".mistake .tracks .best").length === 1`)
	p.look("express-mistake")
}

func TestBrowserTableRecoversFromAFailedRequest(t *testing.T) {
	p, _ := sitDown(t, servePage(t), smallPhoneWidth, smallPhoneHeight)
	p.tap(expressTitle, "Practise", "1", "Off", "Start")
	p.awaitsMove()
	p.value(`((fetch) => {
		window.adviceSignals = [];
		window.fetch = (url, options) => {
			const { advice, step } = JSON.parse(options.body);
			if (advice) adviceSignals.push(options.signal);
			if (!step || !window.failsOnce) return fetch(url, options);
			window.failsOnce = false;
			return Promise.reject(new Error());
		};
		return "";
	})(fetch)`)
	const failNextStep = `String(window.failsOnce = true)`

	// Advice that went on after its position would be drawn over the next one.
	p.value(failNextStep)
	p.tapOn(`all(".pairings button")[0]`)
	p.expect(`all("#notice p").length === 1`)
	p.tap("Hint", "Ask again")
	p.changesGame(func() { p.tapOn(bestMove) })
	p.awaitsMove()
	p.expect(`adviceSignals.length === 2 && adviceSignals.every((signal) => signal.aborted)`)

	p.value(failNextStep)
	p.tap("Undo", "Ask again", "Hint")
	p.changesGame(func() { p.tapOn(bestMove) })
}

func TestBrowserTableStopsByOneToggle(t *testing.T) {
	p, c := sitDown(t, servePage(t), smallPhoneWidth, smallPhoneHeight)
	p.openFile(c, "stop.yaml", "{game: express, rules: {may_stop: true}, players: [Maria, Mark], turns: [{player: Maria, dice: 12346}]}")
	p.tap("and stop")
	p.expect(`all(".pairings button").length === 15`)
	p.look("may-stop")
	p.changesGame(func() { p.tapOn(lastLegalMove) })
	p.expect(storedGame + `.includes("stop: true}\n")`)
}

// TestBrowserTablePicture makes the README's picture:
//
//	go test -tags browser -run TablePicture ./cmd/fivedice -picture $PWD/docs/table.png
func TestBrowserTablePicture(t *testing.T) {
	if *picture == "" {
		t.Skip("no -picture is asked for")
	}
	const width, height = 1030, 600
	p, _ := sitDown(t, servePage(t), width, height)
	p.tap("Start")
	for _, turn := range []struct{ dice, box string }{
		{dice: "35556", box: "Fives"}, {dice: "24446", box: "Fours"},
		{dice: "23456", box: "Large"}, {dice: "33666", box: "Full"},
		{dice: "12333", box: "Threes"}, {dice: "13456", box: "Small"},
		{dice: "11146", box: "Ones"}, {dice: "45566", box: "Choice"},
	} {
		p.enter(turn.dice)
		p.changesGame(func() { p.tapOn(`all(".yacht [aria-label^=` + turn.box + `]")[0]`) })
	}
	p.enter("23466")
	p.tap("Keep 6")
	p.tapOn(`all("[aria-label='Keep 6']")[1]`)
	p.expect(`all("#dock[data-advice=settled]").length === 1`)
	p.look("picture")
	writeFile(t, *picture, string(p.screenshot()))
}
