#pragma once

#include <map>
#include <string>
#include <vector>

namespace beetledeck {

/// What a pilot says of a plan. It holds no text: a task's PlanTexts make the sentences, in the user's language.
/// Journals store these members, so a game must not change what its kinds, targets and figures mean.
struct PlanTerms {
    /// The game's own number for this sort of plan. With `subject`, it identifies the plan from turn to turn.
    int kind = 0;
    int subject = 0; ///< negative only in a draft
    /// Where the plan is on the map, in the game's own numbers.
    std::vector<int> target;
    double gain = 0; ///< the points that it is expected to earn, from its start to its end
    double cost = 0; ///< in the game's own resource
    int turns = 0;
    double risk = 0; ///< the chance that it fails
    /// Autopilot would accept it. The other offers are alternatives.
    bool recommended = false;
    /// The numbers behind the valuation, by name.
    std::map<std::string, double> figures;
    std::vector<PlanTerms> runnersUp;

    /// 0 if there is no such figure.
    double figure(const std::string& name) const
    {
        const auto found = figures.find(name);
        return found == figures.end() ? 0 : found->second;
    }
    void archive(auto& archive)
    {
        archive.field("kind", kind).field("subject", subject).field("target", target).field("gain", gain);
        archive.field("cost", cost).field("turns", turns).field("risk", risk).field("recommended", recommended);
        archive.field("figures", figures).field("runnersUp", runnersUp);
    }
    friend bool operator==(const PlanTerms&, const PlanTerms&) = default;
};

/// Something that lasts, and that a person can judge: a stay of the cage, a fragment to place, a tour of banks.
struct Plan : PlanTerms {
    /// The numbers of both enums are stored in journals.
    enum class Stage {
        Offered = 0,
        Accepted = 1, ///< by the operator; the pilot starts it when its time has come
        Running = 2,
        Finished = 3,
        Dropped = 4, ///< it was accepted or running, and could not go on
        Rejected = 5,
    };
    enum class Source {
        Pilot = 0,
        Draft = 1,     ///< an offer that the operator changed; the pilot values it and carries it out
        Directive = 2, ///< the operator's own, which the pilot only values
        Chore = 3,     ///< it needs no consent, as bringing loot home does not
    };

    int id = 0;
    Stage stage = Stage::Offered;
    Source source = Source::Pilot;
    bool byOperator = false; ///< the operator accepted it or made it
    int since = 0;           ///< the turn in which it reached its stage
    int started = -1;        ///< the turn in which it began to run; -1 if it never did
    double expected = 0;     ///< its gain when it began to run
    double earned = 0;
    /// If the operator preferred it to a recommended plan: how many more points that one was expected to earn.
    double forgone = 0;

    bool isOver() const { return stage == Stage::Finished || stage == Stage::Dropped; }
    void archive(auto& archive)
    {
        PlanTerms::archive(archive);
        archive.field("id", id).field("stage", stage).field("source", source).field("byOperator", byOperator);
        archive.field("since", since).field("started", started).field("expected", expected).field("earned", earned);
        archive.field("forgone", forgone);
    }
    friend bool operator==(const Plan&, const Plan&) = default;
};

/// The largest way in which a team is losing points now, compared with accepting what the pilot recommends.
struct Loss {
    int cause = 0;     ///< the game's own number for it
    double amount = 0; ///< of whatever lies idle or is at stake
    double pointsPerTurn = 0;
    /// The ids of the offers that would end it.
    std::vector<int> remedy;

    void archive(auto& archive)
    {
        archive.field("cause", cause).field("amount", amount).field("pointsPerTurn", pointsPerTurn);
        archive.field("remedy", remedy);
    }
    friend bool operator==(const Loss&, const Loss&) = default;
};

} // namespace beetledeck
