#pragma once

#include "games/roundup/model/flow.h"
#include "games/roundup/model/state.h"

#include <QVariantAnimation>

#include <vector>

namespace beetledeck::roundup::ui {

/// The top of the colour scale: a round number that follows the hottest caves, and changes only for a lasting cause.
class HeatScale {
public:
    /// Takes one turn's values. The first after a reset set the scale at once.
    void follow(std::vector<double> values);
    void reset() { m_turnsSeen = 0; }
    double top() const { return m_top; }

private:
    int m_turnsSeen = 0;
    double m_trend = 0;
    double m_top = 1;
};

/// The number that each cave shows, the colour scale, and the animation from one turn to the next.
class HeatModel : public QObject {
    Q_OBJECT

public:
    /// In the order of the view's switches.
    enum class Layer { Now = 0, Expected = 1, Average = 2 };

    HeatModel();

    void present(const State& state, double turnSeconds);
    /// Takes effect at the next present().
    void setLayer(Layer layer);
    void setAnimated(bool animated);

    const PerCave<double>& values() const { return m_values; }
    const PerCave<double>& expected() const { return m_expected; }
    double top() const { return m_scale.top(); }
    /// The cave's place on the scale, from 0 to 1. During the animation it is interpolated between the two turns.
    double level(Cave cave) const;
    /// True for the fullest caves: a seventh at most, and about a tenth once ties are left out.
    bool isRich(Cave cave) const { return m_values[cave] > m_mostInPoor; }

    /// The phase rises from 0 to 1 while the last move is shown, and then stays at 1.
    double phase() const { return m_phase; }
    /// The largest flows of that move.
    const std::vector<TunnelFlow>& lastMove() const { return m_lastMove; }

signals:
    void changed();

private:
    void animateMove(const State& state, double turnSeconds);
    void setPhase(double phase);

    Layer m_layer = Layer::Now;
    bool m_animated = true;
    std::shared_ptr<const CaveGraph> m_graph;
    std::optional<int> m_turn; ///< the latest turn whose coors were shown
    PerCave<int> m_coors;      ///< the coors in each cave in m_turn
    PerCave<double> m_values;
    PerCave<double> m_expected;
    PerCave<double> m_levelsBefore;
    double m_mostInPoor = 0;
    HeatScale m_scale;
    std::vector<TunnelFlow> m_lastMove;
    QVariantAnimation m_animation;
    double m_phase = 1;
};

} // namespace beetledeck::roundup::ui
