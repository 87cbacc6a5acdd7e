#pragma once

#include "widgets/common/theme.h"

#include <QStringList>

#include <memory>
#include <optional>

class QPainter;

namespace beetledeck {

struct Truth;

/// The referee's true state, with what a map needs to label the teams.
struct TruthOverlay {
    std::shared_ptr<const Truth> truth; ///< null for none
    QStringList tags;                   ///< by team: two or three characters
    std::optional<int> ownTeam;         ///< the view draws this team already; empty on a scoreboard

    /// Null if there is none, or if it is another task's.
    template <class OfTask>
    const OfTask* as() const
    {
        return dynamic_cast<const OfTask*>(truth.get());
    }
};

/// The first ten teams get clearly different colours. Later ones may look alike, and are told apart by their tags.
QColor teamColour(int team);
/// A disc in the team's colour, with its tag if that fits.
void drawTeamTag(QPainter& painter, QPointF centre, double radius, int team, const QString& tag);

} // namespace beetledeck
