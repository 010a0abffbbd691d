//go:build !unix

package bot

import "os/exec"

func isolate(*exec.Cmd) {}

func kill(cmd *exec.Cmd) {
	_ = cmd.Process.Kill() // It fails only if the bot has ended already.
}
