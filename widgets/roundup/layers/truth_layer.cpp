#include "games/roundup/model/truth.h"
#include "widgets/roundup/canvas/operation_marks.h"
#include "widgets/roundup/layers/layers.h"

namespace beetledeck::roundup::ui {

void TruthLayer::paint(QPainter& painter, const Theme& theme)
{
    const TruthOverlay& truthOverlay = m_canvas.truthOverlay();
    const auto* truth = truthOverlay.as<Truth>();
    if (!truth)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    for (int team = 0; const TeamMove& move : truth->lastMove) {
        for (const Operation& closure : team == truthOverlay.ownTeam ? std::vector<Operation>() : move.closures)
            drawOperation(painter, m_canvas, closure, QPen(teamColour(team), 2));
        ++team;
    }
    const double reach = m_canvas.caveRadius() + 4;
    const double tagRadius = std::clamp(m_canvas.height() / 55.0, 7.0, 14.0);
    Callouts callouts(painter, theme);
    for (int team = 0; team < std::ssize(truth->lastMove); ++team) {
        const TeamMove& move = truth->lastMove[team];
        if (!move.cage || team == truthOverlay.ownTeam || !m_canvas.shows(*move.cage))
            continue;
        const QPointF cave = m_canvas.screenPlace(*move.cage);
        drawOperation(painter, m_canvas, {Operation::Kind::Cage, *move.cage}, QPen(teamColour(team), 3));
        drawTeamTag(painter, cave - QPointF(1, 1) * (reach + tagRadius / 2), tagRadius, team,
                    truthOverlay.tags.value(team));
        if (move.caught > 0)
            callouts.draw(cave, reach, QString("+%1").arg(move.caught), theme.dark ? teamColour(team) : theme.ink);
    }
}

} // namespace beetledeck::roundup::ui
