#pragma once

#include "games/heist/model/snapshot.h"
#include "games/heist/model/truth.h"
#include "widgets/common/canvas.h"

#include <set>

namespace beetledeck::heist::ui {

/// What becomes of the pilot's plans.
enum class PilotRole { Rests, Proposes, Flies };

/// What the map shows and what is chosen in it, with where each thing is on the screen. Layers only read it.
struct CityScene {
    const Canvas& canvas;
    std::shared_ptr<const Snapshot> snapshot;
    Orders proposals;
    PilotRole pilot = PilotRole::Rests;
    std::set<TeamId> teams; ///< selected
    std::set<Cell> banks;   ///< selected
    std::optional<Cell> pointed;
    std::optional<Cell> cursor;
    std::optional<Command> pointedOrder;
    bool showsYield = true;
    bool isPast = false;

    bool hasCity() const { return snapshot && snapshot->state.city(); }
    const State& state() const { return snapshot->state; }
    const City& city() const { return *state().city(); }
    /// Banks never move, and a gang's teams and tracks lead to them, so no lag would make a live city safe to show to
    /// an audience.
    bool isSecret() const { return canvas.truthOverlay().truth && !canvas.truthOverlay().ownTeam && !isPast; }
    /// Null unless it is revealed.
    const Truth* truth() const { return isSecret() ? nullptr : canvas.truthOverlay().as<Truth>(); }
    /// By us or, for an audience, by any gang.
    const ExploredMap& explored() const
    {
        return truth() && !canvas.truthOverlay().ownTeam ? truth()->trodden : state().explored();
    }
    /// The first selected team, if any is.
    const Team* leader() const { return teams.empty() ? nullptr : &state().teams().at(*teams.begin()); }
    /// Under the pointer, or else the keyboard's cursor.
    std::optional<Cell> aim() const { return pointed ? pointed : cursor; }
    /// The team's next stops, by its errand or by the pilot's plan.
    std::vector<Cell> stopsOf(const Team& team) const;

    QPointF place(Cell cell) const { return canvas.toScreen(QPointF(cell.column - 0.5, cell.row - 0.5)); }
    QRectF rectOf(Area area) const;
    int teamRadius() const;
    int bankSide() const;
    /// Empty while the whole city is in sight.
    QRectF minimapRect() const;
    Cell nearestCell(QPointF screen) const;
    /// The cells that are on the screen, or within so many pixels of it.
    Area visibleArea(int margin) const;
    std::optional<Cell> cellAt(QPointF screen) const;
    std::vector<TeamId> teamsAt(QPointF screen) const;
};

} // namespace beetledeck::heist::ui
