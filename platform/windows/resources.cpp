#include "platform/resources.h"

// Windows sets no limit on open files that a program could reach, and its heap always gives large blocks back.
namespace beetledeck {

bool raiseOpenFileLimit()
{
    return false;
}

int spareOpenFiles(int wanted)
{
    return wanted;
}

void returnFreedMemory() {}

} // namespace beetledeck
