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

/// What a client needs of a game.
class ClientSide {
public:
    virtual ~ClientSide() = default;

    virtual std::unique_ptr<Player> makePlayer(const PlayerSetup& setup) const = 0;
    /// A player that only watches, and whose state may jump back and forth.
    virtual std::unique_ptr<Player> makeSpectator(const AttachmentReader& /*readAttachment*/) const
    {
        return makePlayer({});
    }
    /// Whether it takes a pilot to carry out this directive.
    virtual bool needsPilot(const Command& directive) const { return isAboutPlans(directive); }
    /// Blanks out any password, before an exchange is shown or stored.
    virtual void conceal(Exchange& /*exchange*/) const {}
    /// The number of puzzle archives in the folder. Throws BadInput if this machine could not unpack them.
    virtual int checkArchives(const QString& /*folder*/) const { return 0; }
};

/// What a server needs of a game. Each function throws BadInput for what is unfit.
class ServerSide {
public:
    virtual ~ServerSide() = default;

    /// Refuses settings that are each in range, but do not fit together.
    virtual void checkWorld(const Settings& world) const = 0;
    virtual std::unique_ptr<Referee> makeReferee(const WorldSetup& setup) const = 0;
    /// Changes to a preset's world that suit a contest of that many turns.
    virtual Overrides contestWorld(int /*turns*/) const { return {}; }
    /// The files in the folder that it would make puzzles of, in order.
    virtual std::vector<QString> picturesIn(const QString& /*folder*/) const { return {}; }
    /// Writes whatever teams must hold before the game, and reports each file.
    virtual void prepareHandouts(const WorldSetup& /*setup*/,
                                 const std::function<void(const QString&)>& /*report*/) const
    {
    }
};

/// The ServerSide of a game whose worlds are run by `GameReferee`. `Check` throws BadInput for unfit settings.
template <class GameReferee, auto Check = &GameReferee::check>
class PlainServerSide : public ServerSide {
public:
    void checkWorld(const Settings& world) const override { Check(world); }
    std::unique_ptr<Referee> makeReferee(const WorldSetup& setup) const override
    {
        return std::make_unique<GameReferee>(setup);
    }
};

/// A game's commands and replies in plain words, for the operator.
class CommandTexts {
public:
    virtual ~CommandTexts() = default;

    virtual QString describe(const Command& command) const = 0;
    /// What came of an accepted command; empty if its reply needs no telling.
    virtual std::optional<OrderResult> outcomeOf(const Command& /*command*/, const Reply& /*reply*/) const
    {
        return {};
    }
    /// Why a command was refused.
    QString explain(const Command& command, const Reply& refusal) const;

protected:
    /// Empty for a code that is not the game's own.
    virtual QString explainCode(const Command& command, int code) const = 0;
};

/// A game's plans in plain words, for the operator.
class PlanTexts {
public:
    virtual ~PlanTexts() = default;

    /// What is to be done, in a few words: "Take the heap at cave 41".
    virtual QString title(const PlanTerms& plan) const = 0;
    /// The figure to set against the other offers', such as "+38". It may be empty.
    virtual QString gain(const PlanTerms& plan) const = 0;
    /// Its cost, and its length or risk, in about 35 letters: "22 energy · 3 turns".
    virtual QString summary(const PlanTerms& plan) const = 0;
    /// The numbers behind it, a line for each. The runners-up are not among them.
    virtual QStringList reasons(const PlanTerms& plan) const = 0;
    /// Its cause, without the points and without a full stop: "120 energy is unused".
    virtual QString describe(const Loss& loss) const = 0;
};

/// A kind of sparring rival.
struct RivalKind {
    QString name;
    std::function<std::unique_ptr<Player>(std::uint64_t seed, const Referee& referee)> make;
    /// Whether it is one of that world's usual rivals.
    std::function<bool(const Settings& world)> suits = [](const Settings&) { return true; };
};

/// One game. Whatever holds visible text is a function, because the language can change while the program runs.
struct Task {
    QString id; ///< lower case and untranslated, for profiles and journals
    QString (*title)() = nullptr;
    QString (*gaugeTitle)() = [] { return QString(); };
    net::Vocabulary vocabulary;
    std::vector<Preset> presets;
    std::vector<Parameter> (*worldParameters)() = [] { return std::vector<Parameter>(); };
    std::vector<Parameter> (*pilotParameters)() = [] { return std::vector<Parameter>(); };
    /// Changes to the presets' worlds that suit practice in the console.
    Overrides practiceWorld;
    /// Its worlds are made of pictures, which its players read from the folder of archives.
    bool usesPictures = false;
    std::vector<RivalKind> rivals;
    /// These four are null for otherGame().
    std::shared_ptr<const ClientSide> clientSide;
    std::shared_ptr<const ServerSide> serverSide;
    std::shared_ptr<const CommandTexts> texts;
    std::shared_ptr<const PlanTexts> planTexts;

    bool hasRules() const { return clientSide != nullptr; }
    /// Throws BadInput if its rules are not known.
    const ServerSide& server() const;
    QStringList rivalNames() const;
    /// The names of the rivals that suit that world, which takes them in turn.
    QStringList rivalsIn(const Settings& world) const;
};

using Tasks = std::vector<const Task*>;

/// The name and title under which any other game with the contest's login is relayed and journalled. It has no rules.
const Task& otherGame();

/// A task and one of its servers, or a server of the user's that is like it.
struct ServerKind {
    const Task* task = nullptr;
    Preset preset;

    Settings worldSettings() const { return Settings(task->worldParameters(), preset.world); }
    Settings pilotSettings() const { return Settings(task->pilotParameters(), preset.pilot); }
};

} // namespace beetledeck
