// Package prefetch asks the processor for memory ahead of its use. It is only a hint.
package prefetch
