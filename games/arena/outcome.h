#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace beetledeck::arena {

/// Why a bot lost the rest of its match.
struct Fault {
    enum class Kind {
        Crashed,
        Hung,
        Absent, ///< it never logged in, whatever the cause
    };

    Kind kind = Kind::Crashed;
    int turnsLost = 0;
    QString account; ///< what happened, and its last lines of standard error; not saved, since it may vary

    friend bool operator==(const Fault&, const Fault&) = default;
};

struct TeamScore {
    QString name;
    double score = 0;
    std::optional<Fault> fault;

    friend bool operator==(const TeamScore&, const TeamScore&) = default;
};

/// How one match ended.
struct Outcome {
    QString world;
    std::uint64_t seed = 0;
    int turns = 0;
    std::vector<TeamScore> entrants;
    std::vector<TeamScore> field;

    /// False if a bot was absent. The scores then say nothing of any team.
    bool wasPlayed() const;
    /// By the contest's formula: the entrants' first, then the field's.
    std::vector<double> points() const;

    /// One line.
    QString toJson() const;
    /// Throws BadInput.
    static Outcome fromJson(const QByteArray& line);

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

} // namespace beetledeck::arena
