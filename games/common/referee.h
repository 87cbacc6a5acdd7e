#pragma once

#include "games/common/truth.h"

#include <cstdint>

namespace beetledeck {

struct WorldSetup {
    QString server; ///< its name, such as B1
    Settings settings;
    std::uint64_t seed = 1;
    int teams = 1;
    QString pictures; ///< a folder of pictures for puzzles; empty for painted scenes
    QString archives; ///< where puzzle archives are written; empty for nowhere
    bool keepsOldArchives = true;
    /// The teams hold the archives in advance.
    bool isContest = false;
    /// Teams compete, so none may be able to break an archive before its round opens.
    bool needsStrongCipher = false;
    /// The folder in which a saved contest holds its puzzles; empty for none. Only a contest in play writes to it.
    QString savedPuzzles;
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
    /// What keeps the world from going on as its rules say, such as a full disk; empty if nothing does.
    virtual QString problem() const { return {}; }

    /// Between turns: writes or reads all that play has changed. Teams that the archive lacks stay as they are.
    virtual void archive(StateArchive& archive) = 0;
    /// Null if the task has nothing to show.
    virtual std::shared_ptr<const Truth> reveal() const { return {}; }

    /// For a task that uses pictures: the next round to open shows this one. Throws BadInput.
    virtual void setNextPicture(const QString& /*path*/) {}
    /// The round under way, if there is one, ends with this turn.
    virtual void cutRoundShort() {}
};

} // namespace beetledeck
