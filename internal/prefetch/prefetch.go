// Package prefetch asks the processor to load memory into its cache ahead of its use.
//
// An ordinary load that misses the cache soon stalls the processor, whereas a prefetch returns at
// once, so other work can go on while the memory arrives. Go has no public way to issue one, hence
// the assembly. A prefetch is only a hint: it changes no value and cannot fault. On processors
// other than amd64 and arm64, and with the build tag purego, this package does nothing.
package prefetch
