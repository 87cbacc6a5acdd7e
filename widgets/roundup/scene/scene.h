#pragma once

#include "games/roundup/model/plans.h"
#include "games/roundup/model/snapshot.h"
#include "widgets/roundup/scene/heat_model.h"

namespace beetledeck::roundup::ui {

/// The model that CaveMap and FocusMap share: the world, and what the operator is about to do in it.
class Scene : public QObject {
    Q_OBJECT

public:
    struct Tool {
        Operation::Kind kind = Operation::Kind::Cage;
        bool funnels = false; ///< the cage is ordered as a funnel
    };
    /// What lies under the pointer.
    struct Spot {
        std::optional<Cave> cave;
        std::optional<Tunnel> tunnel; ///< with the nearer end first

        friend bool operator==(const Spot&, const Spot&) = default;
    };

    Scene();

    void present(std::shared_ptr<const Snapshot> snapshot, Orders replayedOrders, double turnSeconds);
    /// Null until the caves are known. Most of the rest needs them.
    const CaveGraph* graph() const { return m_graph.get(); }
    const Snapshot& snapshot() const { return *m_snapshot; }
    const State& state() const { return m_snapshot->state; }
    /// The orders of the turn that a replay shows.
    const Orders& replayedOrders() const { return m_replayedOrders; }
    /// Where a command or a directive acts; empty if nowhere in these caves.
    std::optional<Operation> placeOf(const Command& command) const;
    /// The energy that must be there for the queue to go out up to this position, counted from 0.
    int energyNeeded(std::size_t position) const;

    /// The plan that the operator points at or has chosen, if it lies in these caves.
    const std::optional<Plan>& shownPlan() const { return m_shownPlan; }
    void showPlan(const Plan* plan);
    /// While a plan is chosen, the cage tool drafts a stay instead of moving the cage.
    void choosePlan(const Plan* plan);
    /// The best stay that the pilot offers in another cave than the cage's, or null.
    const Plan* bestMove() const;
    /// For each cave with offers, their numbers in the list of plans.
    const std::map<Cave, QList<int>>& offers() const { return m_offers; }
    const std::vector<Cave>& rivals() const { return m_rivals; }

    const HeatModel& heat() const { return m_heat; }
    void setLayer(HeatModel::Layer layer);
    void setAnimated(bool animated) { m_heat.setAnimated(animated); }
    bool showsFlow() const { return m_showsFlow; }
    void setShowsFlow(bool shown);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    void pointAt(const Spot& spot);
    const Spot& spot() const { return m_spot; }
    std::optional<Cave> cursor() const { return m_cursor; }
    void setCursor(std::optional<Cave> cave);
    /// Aims the tunnel tools at the next tunnel of the cursor's cave.
    void nextTunnel();
    /// The cave that the focus stays on.
    std::optional<Cave> chosen() const { return m_chosen; }
    /// Chooses the cave and puts the cursor there. Without a cave, the focus follows the cage.
    void choose(std::optional<Cave> cave);
    /// The same, and asks for the focus to be shown.
    void focusOn(std::optional<Cave> cave);
    /// The order that is pointed at in the list of orders.
    const std::optional<Operation>& pointedOut() const { return m_pointedOut; }
    void pointOut(const std::optional<Command>& command);

    /// What the tool would do at the spot.
    std::optional<Operation> aimAt(const Spot& spot) const;
    /// What a click or Enter would order.
    std::optional<Operation> aim() const;
    /// The operation itself, or a directive if it must wait for energy, is a funnel or changes a plan. If that
    /// directive is already in force, the command cancels it.
    Command commandFor(const Operation& operation) const;
    void useTool(const Operation& operation);

signals:
    /// The system of caves has been replaced or removed.
    void cavesChanged();
    /// Something that is drawn has changed.
    void changed();
    void aimChanged();
    /// The cursor has moved there, or a plan for that cave was chosen.
    void sightWanted(beetledeck::roundup::Cave cave);
    /// The operator wants to see the rings around the chosen cave.
    void focusWanted();
    void ordered(const beetledeck::Command& command);

private:
    void reaim();

    std::shared_ptr<const Snapshot> m_snapshot;
    std::shared_ptr<const CaveGraph> m_graph;
    Orders m_replayedOrders;
    std::optional<Plan> m_shownPlan;
    std::map<Cave, QList<int>> m_offers;
    std::vector<Cave> m_rivals;
    int m_chosenPlan = 0;
    double m_turnSeconds = 1;
    HeatModel m_heat;
    bool m_showsFlow = true;
    Tool m_tool;
    Spot m_spot;
    std::optional<Cave> m_cursor;
    std::size_t m_cursorExit = 0;
    std::optional<Cave> m_chosen;
    std::optional<Operation> m_pointedOut;
};

} // namespace beetledeck::roundup::ui
