#pragma once

#include "session/practice.h"
#include "widgets/common/data_table.h"
#include "widgets/common/truth_overlay.h"

namespace beetledeck {

/// The teams of one practice server, the best first.
class StandingsTable : public DataTable {
    Q_OBJECT

public:
    StandingsTable();
    /// Our team is the first.
    void present(const std::vector<Standing>& standings);

    static QString teamName(int team);
};

/// What the Reveal switch shows of a practice server.
TruthOverlay truthOverlayOf(const Practice& practice, const QString& server);

} // namespace beetledeck
