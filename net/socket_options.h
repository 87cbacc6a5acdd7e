#pragma once

#include <QtGlobal>

namespace beetledeck::net {

/// Sends small writes at once, and has the system end the connection about 30 s after its other end has vanished.
void setSocketOptions(qintptr descriptor);

} // namespace beetledeck::net
