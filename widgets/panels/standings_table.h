#pragma once

#include "session/practice.h"
#include "widgets/common/data_table.h"
#include "widgets/common/truth_overlay.h"

namespace beetledeck {

/// The teams of one practice server, the best first.
class StandingsTable : public DataTable {
    Q_OBJECT

public:
    /// The practice must outlive it.
    explicit StandingsTable(const Practice& practice);
    /// Our team is the first.
    void present(const std::vector<Standing>& standings);

private:
    const Practice& m_practice;
};

/// The standings of a practice server as they were in that turn, with our team first.
std::vector<Standing> standingsIn(int turn, double ownScore, const std::vector<History>& rivals);
/// Our place among the teams of one practice server.
struct Rank {
    /// Our team is the first, and there must be a rival.
    explicit Rank(const std::vector<Standing>& standings);
    /// The present one, with its trend.
    Rank(const Practice& practice, const QString& server);

    QString gapText() const;
    QString text() const;

    int place = 1;
    int teams = 0;
    int bestRival = 0;
    double lead = 0; ///< over the best rival
    QString trend;   ///< says whether we now earn more than that rival, or less
};

/// The rivals' scores, by their tags.
Charts rivalCharts(const Practice& practice, const QString& server);

/// What the Reveal switch shows of a practice server.
TruthOverlay truthOverlayOf(const Practice& practice, const QString& server);

} // namespace beetledeck
