package store

import (
	"path/filepath"
	"strconv"
	"testing"

	"golang.org/x/sys/unix"
)

// NFSv4 carries out an exclusive flock as a write lock on the whole file, which the kernel refuses
// unless the file is open for writing. A local disk has the same rule for such a lock.
func TestTheLockFileTakesAWriteLockAsOnNFS(t *testing.T) {
	t.Parallel()
	folder := must(Open(t.TempDir()))
	defer folder.Close()
	for _, link := range must(filepath.Glob("/proc/self/fd/*")) {
		if !SameFile(link, folder.path(lockFile)) {
			continue
		}
		descriptor := uintptr(must(strconv.Atoi(filepath.Base(link))))
		if err := unix.FcntlFlock(descriptor, unix.F_SETLK, &unix.Flock_t{Type: unix.F_WRLCK}); err != nil {
			t.Error(err)
		}
		return
	}
	t.Error("the lock file is not open")
}
