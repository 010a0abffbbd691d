//go:build browser

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// firefoxSettings makes Marionette take any free port, and turns off all that Firefox would fetch by itself.
const firefoxSettings = `
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.normandy.enabled", false);
user_pref("app.update.disabledForTesting", true);
user_pref("browser.newtabpage.enabled", false);
user_pref("browser.region.network.url", "");
user_pref("browser.safebrowsing.downloads.enabled", false);
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("browser.safebrowsing.update.enabled", false);
user_pref("datareporting.healthreport.uploadEnabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("dom.push.connection.enabled", false);
user_pref("extensions.getAddons.cache.enabled", false);
user_pref("extensions.systemAddon.update.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("media.gmp-manager.updateEnabled", false);
user_pref("browser.download.folderList", 2);
user_pref("browser.download.alwaysOpenPanel", false);
user_pref("browser.download.dir", %q);
`

// firefox drives a browser through Marionette, which is built into it. Each message is its length,
// a colon and a JSON array.
type firefox struct {
	t          *testing.T
	connection net.Conn
	replies    *bufio.Reader
}

// startingPatience allows for the slowest reply, which comes only when the browser has started.
const startingPatience = 3 * time.Minute

// object is a command's parameters.
type object = map[string]any

func startFirefox(t *testing.T, downloads string) browser {
	t.Helper()
	profile := t.TempDir()
	writeFile(t, filepath.Join(profile, "user.js"), fmt.Sprintf(firefoxSettings, downloads))
	// The test's context ends before its cleanup, which must still be able to ask Firefox to quit.
	untilCleanup := context.WithoutCancel(t.Context())
	process := exec.CommandContext(untilCleanup, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	// With this variable, Firefox stops rather than connect to another machine.
	process.Env = append(os.Environ(), "HOME="+profile, "MOZ_DISABLE_NONLOCAL_CONNECTIONS=1")
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	f := &firefox{t: t}
	t.Cleanup(func() {
		if f.connection == nil || f.call("Marionette:Quit", object{}, nil) != nil {
			_ = process.Process.Kill() // It may have ended already.
		}
		_ = process.Wait() // Its exit status says nothing of the page.
	})

	var port string
	waitFor(t, "Firefox to start", func() bool {
		content, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")) // It is missing until then.
		port = strings.TrimSpace(string(content))
		return port != ""
	})
	f.connection = must(new(net.Dialer).DialContext(t.Context(), "tcp", net.JoinHostPort("127.0.0.1", port)))
	f.replies = bufio.NewReader(f.connection)
	must(f.read()) // the greeting
	f.do("WebDriver:NewSession", object{}, nil)
	f.do("WebDriver:SetWindowRect", object{"width": 1300, "height": 1100}, nil)
	return f
}

func (f *firefox) read() ([]byte, error) {
	if err := f.connection.SetReadDeadline(time.Now().Add(startingPatience)); err != nil {
		return nil, err
	}
	prefix, err := f.replies.ReadString(':')
	if err != nil {
		return nil, err
	}
	message := make([]byte, must(strconv.Atoi(strings.TrimSuffix(prefix, ":"))))
	_, err = io.ReadFull(f.replies, message)
	return message, err
}

// call sends a command. Unless value is nil, the command's result is stored there.
func (f *firefox) call(command string, parameters object, value any) error {
	const isCommand, id = 0, 1 // One id will do, since each reply is awaited.
	request := must(json.Marshal([]any{isCommand, id, command, parameters}))
	if _, err := fmt.Fprintf(f.connection, "%d:%s", len(request), request); err != nil {
		return err
	}
	message, err := f.read()
	if err != nil {
		return err
	}
	var failure *struct{ Error, Message string }
	result := struct{ Value any }{Value: value}
	if err := json.Unmarshal(message, &[]any{nil, nil, &failure, &result}); err != nil {
		return err
	}
	if failure != nil {
		return errors.New(command + ": " + failure.Error + ": " + failure.Message)
	}
	return nil
}

func (f *firefox) do(command string, parameters object, value any) {
	f.t.Helper()
	if err := f.call(command, parameters, value); err != nil {
		f.t.Fatal(err)
	}
}

// open shows the page in a frame, since Firefox's window cannot be as narrow as a phone.
func (f *firefox) open(path string, width, height int) {
	frame := fmt.Sprintf(`<!doctype html><iframe src="%s" width=%d height=%d style="border: 0"></iframe>`,
		html.EscapeString(filepath.Base(path)), width, height)
	outer := writeFile(f.t, filepath.Join(filepath.Dir(path), "frame.html"), frame)
	f.do("WebDriver:Navigate", object{"url": "file://" + outer}, nil)
	f.do("WebDriver:SwitchToFrame", object{"id": 0}, nil)
}

// visit leaves the window at its own size, since a served page may not be framed.
func (f *firefox) visit(address string, _, _ int) {
	f.do("WebDriver:Navigate", object{"url": address}, nil)
}

func (f *firefox) evaluate(expression string) (string, error) {
	var text string
	err := f.call("WebDriver:ExecuteScript", object{"script": "return String(" + expression + ")"}, &text)
	return text, err
}

func (f *firefox) click(selector string) {
	var reference map[string]string // It has one key, whose value is the element's id.
	f.do("WebDriver:FindElement", object{"using": "css selector", "value": selector}, &reference)
	for _, id := range reference {
		f.do("WebDriver:ElementClick", object{"id": id}, nil)
	}
}

func (f *firefox) press(key string) {
	codes := map[string]string{
		"Tab": "\ue004", "Enter": "\ue007", "Escape": "\ue00c", "Home": "\ue011", "End": "\ue010",
		"ArrowRight": "\ue014", "ArrowDown": "\ue015",
	}
	steps := []object{{"type": "keyDown", "value": codes[key]}, {"type": "keyUp", "value": codes[key]}}
	keyboard := object{"type": "key", "id": "keyboard", "actions": steps}
	f.do("WebDriver:PerformActions", object{"actions": []object{keyboard}}, nil)
}

func (f *firefox) screenshot() []byte {
	var picture []byte // JSON has it in base 64.
	f.do("WebDriver:TakeScreenshot", object{"full": false}, &picture)
	return picture
}
