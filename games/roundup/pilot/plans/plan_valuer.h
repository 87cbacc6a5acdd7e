#pragma once

#include "games/roundup/model/plans.h"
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
    PlanTerms stay(Cave cave, const Turn& turn) const;
    PlanTerms stay(const Site& site, const Turn& turn) const;
    /// The same, with the caves that come next as its runners-up.
    PlanTerms stayWithRunnersUp(Cave cave, const Turn& turn) const;
    PlanTerms extraTurn(const Plan& stay, const Turn& turn) const;
    PlanTerms hunt(int subject, Cave first, const Turn& turn) const;
    PlanTerms siege(Cave hub, const Turn& turn) const;
    PlanTerms funnel(Cave cave, const Turn& turn) const;

    /// A second call in the same turn does nothing.
    void noteBestSite(const Site& site, int turn);
    /// Learns from a plan that is about to end.
    void noteResult(const Plan& plan);
    /// What has been earned for each coor that was forecast for a stay.
    double correction() const { return m_stays.value(); }

    void archive(StateArchive& archive);

private:
    /// The ratio of two sums in which old plans gradually lose their weight.
    struct Correction {
        double earned = tuning.plans.weightOfForecast;
        double modelled = tuning.plans.weightOfForecast;

        double value() const { return earned / modelled; }
        void add(const Plan& plan, double kept);
        void archive(StateArchive& archive) { archive.field("earned", earned).field("modelled", modelled); }
    };

    PlanTerms termsOf(PlanKind kind, const Site& site, double correction, const Turn& turn) const;

    TurnPlanner& m_planner;
    Correction m_stays;
    Correction m_hunts;
    std::optional<int> m_notedTurn;
    double m_bestRate = 0; ///< a moving average of the coors a turn that were forecast for the best site
};

} // namespace beetledeck::roundup
