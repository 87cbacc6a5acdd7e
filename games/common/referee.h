#pragma once

#include "games/common/exchange.h"
#include "games/common/settings.h"

#include <cstdint>

namespace beetledeck {

struct WorldSetup {
    QString server; ///< its name, such as B1
    Settings settings;
    std::uint64_t seed = 1;
    int teams = 1;
    QString pictures; ///< a folder of pictures for puzzles; empty for painted scenes
    QString archives; ///< where puzzle archives are written
    bool keepsOldArchives = true;
};

/// The true world of one server, and its rules. Teams count from 0.
class Referee {
public:
    virtual ~Referee() = default;

    /// Carries out a well-formed command other than WAIT. Throws net::Refusal.
    virtual Reply answer(int team, const Command& command) = 0;
    virtual void endTurn() = 0;
    virtual double score(int team) const = 0;
    virtual bool over() const { return false; }

    /// For a task that uses pictures: the next round to open shows this one. Throws BadInput.
    virtual void setNextPicture(const QString& /*path*/) {}
    /// The round under way, if there is one, ends with this turn.
    virtual void cutRoundShort() {}
};

} // namespace beetledeck
