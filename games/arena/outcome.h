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
        Absent, ///< it never logged in, for whatever reason
    };

    Kind kind = Kind::Crashed;
    int turnsLost = 0;
    /// What happened, with the bot's last lines of standard error. It is not saved, because it varies between runs.
    QString description;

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
    std::vector<TeamScore> field; ///< the teams that the entrants played against
    bool untilDecided = false;    ///< its run could stop early, so only a confidence sequence is valid for it

    /// False if a bot was absent, in which case no team's score is meaningful.
    bool wasPlayed() const;
    /// Each team's ranking points, by the contest's formula. The entrants come first, then the field.
    std::vector<double> points() const;

    /// Returns a single line of JSON.
    QString toJson() const;
    /// Throws BadInput.
    static Outcome fromJson(const QByteArray& line);

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

} // namespace beetledeck::arena
