#pragma once

#include "games/roundup/model/snapshot.h"

namespace beetledeck::roundup {

/// A sparring rival that runs after the best cave, whatever it costs, and may close the side exits around it.
class Chaser {
public:
    enum class Style { CageOnly, Funnel };

    explicit Chaser(Style style) : m_style(style) {}
    Orders plan(const State& state, const PlanContext& context) const;

private:
    Style m_style;
};

/// A sparring rival that wants the cave with the most tunnels. It takes it whenever it is free and never leaves. While
/// another team has it, it grenades it for some turns in every hundred, and is a funneller in the others.
class Besieger {
public:
    Orders plan(const State& state, const PlanContext& context) const;
};

} // namespace beetledeck::roundup
