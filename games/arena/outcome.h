#pragma once

#include <QString>

#include <cstdint>
#include <vector>

namespace beetledeck::arena {

struct TeamScore {
    QString name;
    double score = 0;

    friend bool operator==(const TeamScore&, const TeamScore&) = default;
};

/// How one match ended.
struct Outcome {
    QString world;
    std::uint64_t seed = 0;
    int turns = 0;
    std::vector<TeamScore> entrants;
    std::vector<TeamScore> field;

    /// By the contest's formula: the entrants' first, then the field's.
    std::vector<double> points() const;

    /// One line.
    QString toJson() const;
    /// Throws BadInput.
    static Outcome fromJson(const QByteArray& line);

    friend bool operator==(const Outcome&, const Outcome&) = default;
};

} // namespace beetledeck::arena
