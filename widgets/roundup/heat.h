#pragma once

#include "games/roundup/model/flow.h"
#include "games/roundup/model/state.h"
#include "widgets/roundup/heat_scale.h"

#include <QVariantAnimation>

namespace beetledeck::roundup::ui {

/// How many coors each cave shows, on what scale, and how the picture passes from one turn to the next.
class Heat : public QObject {
    Q_OBJECT

public:
    /// The numbers are stored in the settings.
    enum class Layer { Now = 0, Expected = 1, Average = 2 };

    Heat();

    /// `planned` are the closures that the coming move is expected under.
    void present(const State& state, std::span<const Operation> planned, double turnSeconds);
    /// Shows once present() is called.
    void setLayer(Layer layer);
    void setAnimated(bool animated);

    const PerCave<double>& values() const { return m_values; }
    const PerCave<double>& expected() const { return m_expected; }
    double top() const { return m_scale.top(); }
    /// From 0 to 1 on the scale, and between two turns' levels while they pass.
    double level(Cave cave) const;
    /// Changes whenever a level may have.
    int revision() const { return m_revision; }

    /// From 0 to 1 while the last move is shown; 1 at rest.
    double phase() const { return m_phase; }
    /// The largest streams of that move.
    const std::vector<Passage>& lastMove() const { return m_lastMove; }

signals:
    void changed();

private:
    void animateMove(const State& state, double turnSeconds);
    void setPhase(double phase);

    Layer m_layer = Layer::Now;
    bool m_animated = true;
    std::shared_ptr<const CaveGraph> m_graph;
    std::optional<int> m_turn; ///< the latest whose coors were shown
    PerCave<int> m_coors;      ///< in that turn
    PerCave<double> m_values;
    PerCave<double> m_expected;
    PerCave<double> m_levelsBefore;
    HeatScale m_scale;
    std::vector<Passage> m_lastMove;
    QVariantAnimation m_animation;
    double m_phase = 1;
    int m_revision = 0;
};

} // namespace beetledeck::roundup::ui
