#pragma once

#include "games/arena/spsa.h"
#include "games/arena/standings.h"
#include "games/arena/tournament.h"

namespace beetledeck::arena {

/// A search for the best values of one entrant's parameters, and the check of what it finds. It is a series of
/// tournaments, each of which depends only on the outcomes of those before it.
class Tuning {
public:
    /// Plays a tournament to its end, and returns its outcomes.
    using Play = std::function<std::vector<Outcome>(const Tournament&)>;
    /// Gets the number of a round, counted from 1, and the best values so far.
    using RoundObserver = std::function<void(int round, const QString& values)>;
    /// Values are written `NAME=VALUE,...`.
    struct Result {
        QString start;
        QString found;
        std::vector<Standings::Table> tables; ///< of the check; none if the search ended at the start
        /// The found values are better in some world of the check, and worse in none.
        bool hasGained = false;
    };

    /// Tunes the tournament's only entrant on its seeds. Each range is `NAME=LOW..HIGH`. Throws BadInput.
    Tuning(Tournament tournament, const QStringList& ranges);

    /// A line for each parameter, with its range and its starting value.
    QStringList describe() const;
    int rounds() const;
    /// A sequential check may play fewer.
    int matches() const;
    /// Throws what `play` throws.
    Result run(const Play& play, const RoundObserver& roundEnded) const;

private:
    void addRange(const QString& text);
    Spsa::Point startingPoint() const;
    Spsa::Point rounded(Spsa::Point point) const;
    QString textOf(const Spsa::Point& point) const;
    Entrant entrantAt(const QString& name, const Spsa::Point& point) const;
    Tournament roundOf(int round, const std::vector<Spsa::Point>& trials) const;
    /// Compares the point with the starting values, on the seeds that follow the search's.
    Tournament checkOf(const Spsa::Point& point) const;

    Tournament m_tournament;
    QStringList m_names;
    std::vector<Spsa::Axis> m_axes;
};

} // namespace beetledeck::arena
