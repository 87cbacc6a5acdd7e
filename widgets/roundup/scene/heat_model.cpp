#include "widgets/roundup/scene/heat_model.h"

#include <algorithm>
#include <cmath>

namespace beetledeck::roundup::ui {
namespace {

double nearestRoundNumber(double number)
{
    const double power = std::pow(10, std::floor(std::log10(number)));
    return power * std::ranges::min({1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0, 10.0}, {},
                                    [&](double digits) { return std::abs(std::log(digits * power / number)); });
}

} // namespace

void HeatScale::follow(std::vector<double> values)
{
    // A few caves may exceed the top, so that one large heap or a hub does not dim all the rest.
    constexpr std::size_t cavesForOneBeyond = 50;
    constexpr int turnsInTrend = 40;
    constexpr double tolerance = 1.4;
    if (values.empty())
        return;
    const auto hot = values.begin() + std::min(1 + values.size() / cavesForOneBeyond, values.size() - 1);
    std::ranges::nth_element(values, hot, std::greater());
    const double wanted = std::max(*hot, 1.0);
    m_turnsSeen = std::min(m_turnsSeen + 1, turnsInTrend);
    m_trend = std::lerp(m_trend, wanted, 1.0 / m_turnsSeen);
    if (m_turnsSeen == 1 || m_trend > m_top * tolerance || m_trend < m_top / tolerance)
        m_top = nearestRoundNumber(m_trend);
}

HeatModel::HeatModel()
{
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    m_animation.setEasingCurve(QEasingCurve::InOutSine);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant& phase) {
        if (m_animation.state() == QAbstractAnimation::Running)
            setPhase(phase.toDouble());
    });
}

void HeatModel::present(const State& state, double turnSeconds)
{
    // A replay makes the same caves anew as it seeks, so only their number is compared.
    const auto previous = std::exchange(m_graph, state.graph());
    if (!previous || !m_graph || previous->size() != m_graph->size()) {
        m_turn.reset();
        m_animation.stop();
        m_phase = 1;
    }
    if (!m_graph)
        return;
    const bool newTurn = state.fresh() && m_turn != state.turn();
    if (newTurn) {
        m_animation.stop();
        m_phase = 1;
        if (m_animated && m_turn == state.turn() - 1 && state.lastMove())
            animateMove(state, turnSeconds);
        constexpr int longestStep = 10;
        if (!m_turn || std::abs(state.turn() - *m_turn) > longestStep)
            m_scale.reset();
        m_turn = state.turn();
        m_coors = state.coors();
    }
    m_expected = expectedCoors(*m_graph, state.coors(), state.operations());
    m_values = m_layer == Layer::Expected ? m_expected : state.averageCoors();
    if (m_layer == Layer::Now) {
        for (const Cave cave : m_graph->caves())
            m_values[cave] = state.coors()[cave];
    }
    std::vector<double> ranked = m_values.values();
    std::ranges::sort(ranked, std::greater());
    m_mostInPoor = std::max(ranked[ranked.size() / 7], 0.5);
    if (newTurn || !m_turn)
        m_scale.follow(m_values.values());
    setPhase(m_phase);
}

void HeatModel::setLayer(Layer layer)
{
    m_layer = layer;
    m_turn.reset();
    m_scale.reset();
}

void HeatModel::setAnimated(bool animated)
{
    m_animated = animated;
    m_animation.stop();
    setPhase(1);
}

double HeatModel::level(Cave cave) const
{
    const double now = std::min(m_values[cave] / top(), 1.0);
    return m_phase < 1 ? std::lerp(m_levelsBefore[cave], now, m_phase) : now;
}

void HeatModel::animateMove(const State& state, double turnSeconds)
{
    constexpr std::size_t mostStreams = 400;
    constexpr double leastStream = 0.6;
    m_levelsBefore = m_values;
    for (const Cave cave : m_graph->caves())
        m_levelsBefore[cave] = level(cave);

    PerCave<int> arrived = state.coors();
    if (const auto cage = state.lastMove()->cage)
        arrived[*cage] = std::max(state.lastCatch(), 0);
    m_lastMove = likelyFlows(*m_graph, m_coors, arrived, Closures(*m_graph, state.lastMove()->operations));
    std::erase_if(m_lastMove, [](const TunnelFlow& flow) { return flow.coors < leastStream; });
    std::ranges::sort(m_lastMove, std::greater(), &TunnelFlow::coors);
    m_lastMove.resize(std::min(m_lastMove.size(), mostStreams));

    // The animation takes less than half of a turn, so that the picture stands still for the rest.
    m_animation.setDuration(qRound(1000 * std::clamp(0.45 * turnSeconds, 0.1, 0.45)));
    m_phase = 0;
    m_animation.start();
}

void HeatModel::setPhase(double phase)
{
    m_phase = phase;
    emit changed();
}

} // namespace beetledeck::roundup::ui
