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

/// The standings of a practice server as they were in that turn, with our team first.
std::vector<Standing> standingsIn(int turn, double ownScore, const std::vector<History>& rivals);
/// Our rank, the gap to the leader (or to the second, if we lead), and whether it grows. Empty without rivals.
QString rankText(const std::vector<Standing>& standings, const History& own, const std::vector<History>& rivals);

/// What the Reveal switch shows of a practice server.
TruthOverlay truthOverlayOf(const Practice& practice, const QString& server);

} // namespace beetledeck
