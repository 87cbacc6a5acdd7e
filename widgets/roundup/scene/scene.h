#pragma once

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

    /// In the `past`, the proposals are the orders of that turn, and nothing is offered.
    void present(std::shared_ptr<const Snapshot> snapshot, Orders proposals, double turnSeconds, bool past);
    /// Null until the caves are known. Most of the rest needs them.
    const CaveGraph* graph() const { return m_graph.get(); }
    const Snapshot& snapshot() const { return *m_snapshot; }
    const State& state() const { return m_snapshot->state; }
    const Orders& proposals() const { return m_proposals; }
    /// This turn's operations, with those that are proposed.
    const std::vector<Operation>& planned() const { return m_planned; }
    bool carriedOut(const Operation& operation) const;
    /// The next best order, after a cage was refused as occupied.
    const std::optional<Command>& offer() const { return m_offer; }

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
    void useTool(const Operation& operation);

signals:
    /// The system of caves has been replaced or removed.
    void cavesChanged();
    /// Something that is drawn has changed.
    void changed();
    void aimChanged();
    void cursorMoved();
    /// The operator wants to see the rings around the chosen cave.
    void focusWanted();
    void ordered(const beetledeck::Command& command);

private:
    void reaim();

    std::shared_ptr<const Snapshot> m_snapshot;
    std::shared_ptr<const CaveGraph> m_graph;
    Orders m_proposals;
    std::vector<Operation> m_planned;
    std::optional<Command> m_offer;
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
