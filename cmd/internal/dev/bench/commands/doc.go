// Package commands holds the benchmarks that measure the time and peak memory of whole commands, on Linux.
//
// There, the peak memory that is reported for a child is at least that of its parent when it starts. So these
// benchmarks have a package of their own, whose test process stays small. It must not build players or solve games.
package commands
