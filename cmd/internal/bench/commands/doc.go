// Package commands holds the benchmarks that measure the time and peak memory of whole commands, on Linux.
//
// Linux counts a child's peak memory from that of the process that starts it. So these benchmarks have
// a package, and thereby a process, of their own, and must not build players or solve games in it.
package commands
