// Package bench holds the benchmarks behind docs/performance.md. `make bench` runs them.
//
// A machine's speed varies from minute to minute. So the things that a benchmark compares are timed
// in turn, several times over, and the best time of each is reported. The plain Go path is timed in
// the same way: the benchmarks build themselves again with `-tags purego`, and run that build as a
// child process between their own tries.
package bench
