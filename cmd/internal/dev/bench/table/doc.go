// Package table holds the benchmarks of the play command's page, on its server and on the site. They need chromium
// on PATH.
package table
