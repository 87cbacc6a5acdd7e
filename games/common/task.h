#pragma once

#include "games/common/player.h"
#include "games/common/referee.h"

namespace beetledeck {

/// One of the contest's servers. No command reports these limits.
struct Preset {
    QString name;
    double turnSeconds = 1;
    int calls = 0;
    Overrides world;
    Overrides pilot;
};

/// Everything that the rest of the program needs of one game.
class Task {
public:
    virtual ~Task() = default;

    /// Lower case and untranslated, for profiles.
    virtual QString id() const = 0;
    virtual QString title() const = 0;
    virtual QString gaugeTitle() const = 0;
    virtual net::Vocabulary vocabulary() const = 0;
    virtual std::vector<Preset> presets() const = 0;
    virtual std::vector<Parameter> worldParameters() const = 0;
    virtual std::vector<Parameter> pilotParameters() const = 0;
    /// Changes to the presets' worlds that suit practice in the console.
    virtual Overrides practiceWorld() const { return {}; }
    /// The same for a contest of that many turns.
    virtual Overrides contestWorld(int /*turns*/) const { return {}; }

    /// Its worlds are made of pictures, which its players read from the folder of archives.
    virtual bool usesPictures() const { return false; }

    /// Throws BadInput if settings that are each in range do not fit together.
    virtual void checkWorld(const Settings& /*world*/) const {}
    /// Throws BadInput if it could not use that folder of pictures.
    virtual void checkPictures(const QString& /*folder*/) const {}
    /// The files in it that it would use, in order. Throws BadInput.
    virtual std::vector<QString> picturesIn(const QString& /*folder*/) const { return {}; }
    /// The number of archives in the folder. Throws BadInput if this machine could not unpack them.
    virtual int checkArchives(const QString& /*folder*/) const { return 0; }
    /// Throws BadInput if the setup is unfit.
    virtual std::unique_ptr<Referee> makeReferee(const WorldSetup& setup) const = 0;
    virtual std::unique_ptr<Player> makePlayer(const PlayerSetup& setup) const = 0;
    /// Writes whatever teams must hold before the game, and reports each file. Throws BadInput.
    virtual void prepareHandouts(const WorldSetup& /*setup*/,
                                 const std::function<void(const QString&)>& /*report*/) const
    {
    }
    /// A player that only watches, and whose state may jump back and forth.
    virtual std::unique_ptr<Player> makeSpectator(const AttachmentReader& /*readAttachment*/) const
    {
        return makePlayer({.settings = Settings(pilotParameters())});
    }
    /// The kinds of sparring rival; a practice world takes them in turn.
    virtual QStringList rivalKinds() const = 0;
    /// The same for a world that may call for further kinds.
    virtual QStringList rivalKindsIn(const Settings& /*world*/) const { return rivalKinds(); }
    /// Those of all worlds.
    virtual QStringList allRivalKinds() const { return rivalKinds(); }
    virtual std::unique_ptr<Player> makeRival(const QString& kind, std::uint64_t seed,
                                              const Referee& referee) const = 0;

    /// Blanks out any password, before an exchange is shown or stored.
    virtual void conceal(Exchange& /*exchange*/) const {}
    /// A command as the operator would say it.
    virtual QString describe(const Command& command) const = 0;
    using Outcome = OrderResult;
    /// What came of an accepted command, in plain words; empty if its reply needs no telling.
    virtual std::optional<Outcome> outcomeOf(const Command& /*command*/, const Reply& /*reply*/) const { return {}; }
    /// Why a command was refused, in plain words.
    QString explain(const Command& command, const Reply& refusal) const;

protected:
    /// Empty for a code that is not the task's own.
    virtual QString explainCode(const Command& command, int code) const = 0;
};

/// A task and one of its servers, or a server of the user's that is like it.
struct ServerKind {
    const Task* task = nullptr;
    Preset preset;

    Settings worldSettings() const { return Settings(task->worldParameters(), preset.world); }
    Settings pilotSettings() const { return Settings(task->pilotParameters(), preset.pilot); }
};

} // namespace beetledeck
