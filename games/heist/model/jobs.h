#pragma once

#include "games/heist/model/assignments.h"

// Trains recruits and makes teams for the operator's jobs.
namespace beetledeck::heist {

inline constexpr int mostWaitingJobs = 50;
inline constexpr int largestJobCapacity = 2000;

/// An assignment that waits for a team to be made for it.
struct Job {
    Skills skills; ///< the least that the team needs; if both are zero, any one thief will do
    Assignment assignment;

    void archive(auto& archive) { archive.field("skills", skills).field("errand", assignment); }
};

using Thieves = std::map<ThiefId, Thief>;

struct FreeThief {
    ThiefId id;
    int dexterity = 0;
};

/// How to make a team: which free thieves join it, and which recruits must be trained for it first.
struct Lineup {
    std::vector<ThiefId> members;
    std::vector<int> training; ///< a dexterity for each recruit
};

/// The thieves and recruits that a new team could be made of.
class ThiefPool {
public:
    ThiefPool(const Thieves& thieves, int recruits);

    Lineup lineUp(Skills skills) const;
    int recruits() const { return m_recruits; }
    /// How many more recruits must arrive before such a team can be made.
    int lacking(Skills skills) const;
    int size() const { return std::ssize(m_free) + m_recruits; }

private:
    std::vector<FreeThief> m_free; ///< the most dexterous first
    int m_recruits;
};

/// How many scouts to make for an area, when so many thieves and recruits are free.
int scoutsFor(Area area, int hands);
/// Reads JOB or SCOUTS. Throws net::Refusal.
std::vector<Job> readJobs(const Command& directive, const KnownCity& world);
/// The orders that train recruits for the job or, once no more training is needed, the order that makes its team.
Orders jobOrders(const Job& job, const ThiefPool& pool, bool hasSlot);

} // namespace beetledeck::heist
