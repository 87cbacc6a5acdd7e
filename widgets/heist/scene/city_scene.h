#pragma once

#include "games/heist/model/plans.h"
#include "games/heist/model/snapshot.h"
#include "games/heist/model/truth.h"
#include "widgets/common/canvas.h"

#include <set>

namespace beetledeck::heist::ui {

/// What the map shows and what is chosen in it, with where each thing is on the screen. Layers only read it.
struct CityScene {
    const Canvas& canvas;
    std::shared_ptr<const Snapshot> snapshot;
    Orders replayedOrders;
    std::optional<Plan> shownPlan;
    /// A team's number grows into the thousands, so the map calls it by the first letter that was free.
    std::map<TeamId, QString> names;
    QRectF known;           ///< the explored part of the city, with a margin
    std::set<TeamId> teams; ///< selected
    std::set<Cell> banks;   ///< of the chosen tour
    std::optional<Cell> pointed;
    std::optional<Cell> cursor;
    std::optional<Command> pointedOrder;
    bool showsSecurity = false;
    bool showsRoutes = true;
    bool isPast = false;
    bool needsConsent = false; ///< no plan starts unless the operator accepts it

    bool hasCity() const { return snapshot && snapshot->state.city(); }
    const State& state() const { return snapshot->state; }
    const City& city() const { return *state().city(); }
    /// True if an audience is watching a contest that still runs. Banks never move, and teams and tracks lead to them,
    /// so even a delayed picture of the city would help the contestants.
    bool isSecret() const { return canvas.truthOverlay().truth && !canvas.truthOverlay().ownTeam && !isPast; }
    /// The server's true state, or null if it may not be shown.
    const Truth* truth() const { return isSecret() ? nullptr : canvas.truthOverlay().as<Truth>(); }
    /// The cells that we have explored or, for an audience, that any gang has visited.
    const ExploredMap& explored() const
    {
        return truth() && !canvas.truthOverlay().ownTeam ? truth()->visited : state().explored();
    }
    /// The first selected team, if any is.
    const Team* firstTeam() const { return teams.empty() ? nullptr : &state().teams().at(*teams.begin()); }
    /// The cell under the pointer, or else the cell of the keyboard's cursor.
    std::optional<Cell> activeCell() const { return pointed ? pointed : cursor; }
    /// The team's next stops, by its assignment or by the pilot's plan.
    std::vector<Cell> stopsOf(const Team& team) const;
    /// Where a plan begins, and its stops. If its team is under way, that is what remains of it.
    std::vector<Cell> wayOf(const Plan& plan) const;

    QPointF place(Cell cell) const { return canvas.toScreen(QPointF(cell.column - 0.5, cell.row - 0.5)); }
    QRectF rectOf(Area area) const;
    int teamRadius() const;
    int bankSide() const;
    /// Empty while all that is explored is in sight.
    QRectF minimapRect() const;
    Cell nearestCell(QPointF screen) const;
    /// The cells that are on the screen, or within so many pixels of it.
    Area visibleArea(int margin) const;
    std::optional<Cell> cellAt(QPointF screen) const;
    /// A team at a bank stands at its corner, so that the bank's money stays in sight.
    QPointF placeOf(const Team& team) const;
    std::vector<TeamId> teamsAt(QPointF screen) const;
};

} // namespace beetledeck::heist::ui
