#pragma once

#include "games/common/truth.h"
#include "widgets/common/theme.h"

#include <QStringList>

class QPainter;

namespace beetledeck {

/// The truth, as a map is to show it.
struct TruthOverlay {
    std::shared_ptr<const Truth> truth; ///< null for none
    QStringList tags;                   ///< by team: two or three characters
    std::optional<int> ownTeam;         ///< which the view draws already; empty for an audience

    /// Null if there is none, or if it is another task's.
    template <class OfTask>
    const OfTask* as() const
    {
        return dynamic_cast<const OfTask*>(truth.get());
    }
};

/// The first ten differ most. Beyond them only the tag tells teams apart for sure.
QColor teamColour(int team);
/// A disc in the team's colour, with its tag if that fits.
void drawTeamTag(QPainter& painter, QPointF centre, double radius, int team, const QString& tag);

} // namespace beetledeck
