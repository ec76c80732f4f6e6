package solver

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"

	"github.com/pegcoach/pegcoach/engine"
)

// allocate asks for huge pages for a large list. Small ones cost a fault for
// every 512 positions, and a hash table misses in the address cache on most look-ups.
func allocate[T engine.Position | page](n int) []T {
	const hugePage = 2 << 20
	list := make([]T, n)
	if size := n * int(unsafe.Sizeof(list[0])); size >= hugePage {
		bytes := unsafe.Slice((*byte)(unsafe.Pointer(&list[0])), size)
		toPage := -uintptr(unsafe.Pointer(&list[0])) % uintptr(os.Getpagesize())
		_ = unix.Madvise(bytes[toPage:], unix.MADV_HUGEPAGE) // only advice: small pages work too
	}
	return list
}
