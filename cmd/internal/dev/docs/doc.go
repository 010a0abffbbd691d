// Package docs holds the tests of the README and the pages under docs.
//
// A figure in a page stands in a block between <!-- figures: NAME --> and <!-- end -->. The tests work
// out each block's text from results/published, or from the code where a value is exact, and fail if
// a page differs. `make docs` runs them with -update, which rewrites the blocks instead.
//
// The commands in the pages are run by a slow test of cmd/fivedice.
package docs
