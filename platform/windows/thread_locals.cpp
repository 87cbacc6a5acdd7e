#ifdef __MINGW32__

#include <cxxabi.h>

/// When a thread ends, MinGW's runtime does two jobs in the order in which each was first needed: it destroys the
/// thread's thread_local objects, and it frees their memory. Left alone, it would free first, and a thread that has
/// used a QRegularExpression would crash. So a destructor is registered before anything uses such an object.
/// platform/CMakeLists.txt makes the linker keep this function.
extern "C" [[gnu::constructor(101)]] void destroyThreadLocalsFirst()
{
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}

#endif
