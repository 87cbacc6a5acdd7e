#pragma once

#include "client/model/status.h"

namespace beetledeck {

/// All that a view needs to draw one moment.
struct Frame {
    ClientStatus status;
    std::shared_ptr<const Snapshot> snapshot;
};

} // namespace beetledeck
