// Package bench holds the benchmarks behind docs/performance.md. `make bench` runs them.
//
// Timings vary from minute to minute, so each target is a ratio within one run, of
// the best of several tries. $YARDSTICKS may name a folder with the two C baselines,
// yacht.c and express.c; without it, or without AVX-512, the ratios to them are left out.
package bench
