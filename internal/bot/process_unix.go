//go:build unix

package bot

import (
	"os/exec"
	"syscall"
)

// isolate gives the bot a process group, so that its own children end with it.
func isolate(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func kill(cmd *exec.Cmd) {
	_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) // It fails only if all have ended already.
}
