#pragma once

#include "games/arena/outcome.h"
#include "games/arena/statistics.h"

#include <map>
#include <optional>

namespace beetledeck::arena {

/// Sums up matches, which may come from several runs and in any order.
class Standings {
public:
    struct Row {
        QString name;
        int matches = 0; ///< those that were played
        Estimate score;
        Estimate points;
        std::optional<Estimate> overBestRival; ///< the score / the best in the field, if there is a field
        /// The mean of the score minus the baseline's score on the same seed, as a share of the baseline's mean. It is
        /// empty for the baseline, and if a match is missing. The confidence level covers all tables' leads at once.
        std::optional<Estimate> lead;
        Verdict verdict = Verdict::Undecided;
        int faults = 0; ///< the matches in which it failed
        /// True if a match of this entrant or of the baseline was not played. The remaining matches may be a biased
        /// sample, so there is no verdict.
        bool missesMatch = false;
    };
    struct Table {
        QString world;
        QString baseline; ///< the first entrant; empty if there is only one, who is compared with the best rival
        std::vector<Row> rows;
        bool sequential = false;
        std::map<QString, int> fieldFaults; ///< by player
    };

    /// With `sequential`, the intervals stay valid even if the run stopped as soon as it had a verdict.
    explicit Standings(bool sequential = false) : m_sequential(sequential) {}

    /// Throws BadInput if an entrant has played that world and seed already.
    void add(const Outcome& outcome);
    /// Worlds and entrants come in the order in which they were first seen.
    std::vector<Table> tables() const;

private:
    struct Sample {
        double score = 0;
        double points = 0;
        std::optional<double> bestRival;
    };
    struct Record {
        QString name;
        std::map<std::uint64_t, std::optional<Sample>> bySeed; ///< empty for a match that was not played
        int faults = 0;
    };
    struct WorldRecords {
        QString name;
        std::vector<Record> records;
        std::map<QString, int> fieldFaults;
    };

    Row summarise(const Record& record, const Record* baseline, int comparisons) const;

    bool m_sequential;
    std::vector<WorldRecords> m_worlds;
};

/// One world's standings, as aligned lines of text.
QString formatTable(const Standings::Table& table);

} // namespace beetledeck::arena
