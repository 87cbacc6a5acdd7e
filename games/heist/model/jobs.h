#pragma once

#include "games/heist/model/errands.h"

// How the operator's jobs get their teams.
namespace beetledeck::heist {

inline constexpr int mostWaitingJobs = 50;
inline constexpr int largestJobCapacity = 2000;

/// An errand that waits for a team to be made for it.
struct Job {
    Skills skills; ///< the least that will do; with none, any one thief
    Errand errand;

    void archive(auto& archive) { archive.field("skills", skills).field("errand", errand); }
};

using Thieves = std::map<ThiefId, Thief>;

/// How a team would be raised: of these free thieves, and of recruits trained so.
struct Lineup {
    std::vector<ThiefId> members;
    std::vector<int> training; ///< a dexterity for each recruit
};

/// The thieves and recruits that a new team could be made of.
class Pool {
public:
    Pool(const Thieves& thieves, int recruits);

    Lineup lineUp(Skills skills) const;
    /// Sets aside what such a team takes.
    void reserve(Skills skills);
    /// Negative once more are set aside than there are.
    int recruits() const { return m_recruits; }
    /// The recruits that must yet come before such a team can be made.
    int lacking(Skills skills) const;
    int size() const { return std::ssize(m_free) + std::max(m_recruits, 0); }

private:
    struct Member {
        ThiefId id;
        int dexterity = 0;
    };

    std::vector<Member> m_free; ///< the most dexterous first
    int m_recruits;
};

/// Reads JOB or SCOUTS. Throws net::Refusal.
std::vector<Job> readJobs(const Command& directive, const Surroundings& world);
/// The training that can be done for the job now, or else the making of its team.
Orders jobOrders(const Job& job, const Pool& pool, bool hasSlot);
QString describeJob(const Job& job);

} // namespace beetledeck::heist
