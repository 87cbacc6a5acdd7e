#pragma once

#include "games/roundup/pilot/turn/turn_planner.h"

namespace beetledeck::roundup {

/// Puts the planner's forecasts into the terms of plans, whoever made the plans.
///
/// The best of many forecasts tends to be too high, by a share that depends on the world and on the rivals. So each
/// gain is corrected by what the latest plans have earned.
class PlanValuer {
public:
    explicit PlanValuer(TurnPlanner& planner) : m_planner(planner) {}

    /// A stay that begins in this turn. In a hub it is a plan of the kind Hub.
    PlanTerms alternative(const Site& site, const Turn& turn) const;
    /// The same, with the caves that come next as its runners-up.
    PlanTerms stay(Cave cave, const Turn& turn) const;
    PlanTerms extraTurn(const Plan& stay, const Turn& turn) const;
    PlanTerms hunt(int subject, Cave first, const Turn& turn) const;
    PlanTerms siege(Cave hub, const Turn& turn) const;
    PlanTerms funnel(Cave cave, const Turn& turn) const;

    /// Learns from a plan that is about to end.
    void noteResult(const Plan& plan);
    /// What has been earned for each coor that was forecast for a stay.
    double correction() const { return m_stays.value(); }

    void archive(StateArchive& archive) { archive.field("stays", m_stays).field("hunts", m_hunts); }

private:
    PlanTerms termsOf(PlanKind kind, const Site& site, double correction, const Turn& turn) const;

    TurnPlanner& m_planner;
    // What was earned for each coor that was forecast.
    Average<tuning.plans.staysRemembered> m_stays{1, tuning.plans.weightOfForecast};
    Average<tuning.plans.huntsRemembered> m_hunts{1, tuning.plans.weightOfForecast};
};

} // namespace beetledeck::roundup
