//go:build js

// Command wasm is the site's program: a play.Table in a worker. worker.js starts it, and gives it the functions
// of the global object `host`.
package main

import (
	"context"
	"encoding/json"
	"strings"
	"syscall/js"

	"fivedice/cmd/internal/play"
	"fivedice/internal/browser"
)

var host = js.Global().Get("host")

func main() {
	browser.Site = siteFiles{}
	table := new(play.Table)
	host.Call("ready", js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		// A call from JavaScript must not wait, and an answer may have to wait for a file.
		go func(job js.Value) {
			var failure string
			if err := answer(table, job); err != nil {
				failure = err.Error()
			}
			host.Call("end", job, failure)
		}(arguments[0])
		return nil
	}))
	select {}
}

// answer does a Job of worker.js.
func answer(table *play.Table, job js.Value) error {
	request, err := play.ReadRequest(strings.NewReader(job.Get("request").String()))
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	firstOnly := job.Get("firstOnly").Bool()
	hasReplied := false
	err = table.Answer(ctx, request, func(reply play.Reply) {
		text, err := json.Marshal(reply)
		if err != nil {
			stop(err)
		}
		if ctx.Err() != nil {
			return
		}
		host.Call("reply", job, string(text))
		hasReplied = true
		if firstOnly {
			stop(nil)
		}
	})
	switch {
	case firstOnly && hasReplied:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	return err
}

// siteFiles implements browser.Files.
type siteFiles struct{}

func (siteFiles) Expect(name string) { host.Call("expect", name) }

func (siteFiles) Read(name string) []byte {
	arrived := make(chan js.Value, 1)
	receive := js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		arrived <- arguments[0]
		return nil
	})
	defer receive.Release()
	host.Call("read", name, receive)
	content := <-arrived
	file := make([]byte, content.Length())
	js.CopyBytesToGo(file, content)
	return file
}
