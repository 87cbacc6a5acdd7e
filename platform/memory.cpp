#include "platform/memory.h"

#include <malloc.h>

namespace beetledeck {

void returnFreedMemory()
{
#ifdef __GLIBC__
    // Unless it is set, glibc raises this threshold to the largest block freed so far. Each thread then keeps as much
    // memory as it has ever used at once.
    mallopt(M_MMAP_THRESHOLD, 512 << 10);
#endif
}

} // namespace beetledeck
