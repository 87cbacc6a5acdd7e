#pragma once

namespace beetledeck {

/// How many more files this process can open, counted up to `wanted`. If they are fewer, it first raises its own limit
/// as far as it may.
int spareOpenFiles(int wanted);

} // namespace beetledeck
