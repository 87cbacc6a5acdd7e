#pragma once

#include <vector>

namespace beetledeck::roundup::ui {

/// The top of the colour scale: a round number that follows the hottest caves, and does not flicker.
class HeatScale {
public:
    /// Takes one turn's values. The first after a reset set the scale at once.
    void follow(std::vector<double> values);
    void reset() { m_trend = 0; }
    double top() const { return m_top; }

private:
    double m_trend = 0;
    double m_top = 1;
};

} // namespace beetledeck::roundup::ui
