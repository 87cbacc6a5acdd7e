#pragma once

#include <windows.h>

#include <memory>

namespace beetledeck {

struct HandleCloser {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null after a failure, which some functions report as null and others as INVALID_HANDLE_VALUE.
inline Handle owned(HANDLE handle)
{
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

} // namespace beetledeck
