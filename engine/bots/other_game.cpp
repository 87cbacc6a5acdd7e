#include "engine/bots/other_game.h"

#include "games/common/bad_input.h"

#include <QObject>

namespace beetledeck {
namespace {

struct TurnsAlone : GameState {
    void beginTurn(int elapsed) override { m_turn += elapsed; }
    void apply(const Exchange& /*exchange*/) override {}
    void doubt() override {}
    Orders looks(int /*calls*/) const override { return {}; }
    bool overrules(const Command& /*command*/) const override { return false; }
    bool isContradictedBy(const Exchange& /*query*/) const override { return false; }
    void archive(StateArchive& archive) override { archive.field("turn", m_turn); }
    double gauge() const override { return 0; }
    int stallTurns() const override { return 0; }
};

struct NoPilot {
    static Orders plan(const TurnsAlone& /*state*/, const Briefing& /*briefing*/) { return {}; }
};

struct TurnsSnapshot : Snapshot {
    TurnsAlone state;
};

class OtherGame : public Task {
public:
    QString id() const override { return "other"; }
    QString title() const override { return QObject::tr("Other game"); }
    QString gaugeTitle() const override { return {}; }
    net::Vocabulary vocabulary() const override { return {}; }
    std::vector<Preset> presets() const override { return {{"other", 1, 100}}; }
    std::vector<Parameter> worldParameters() const override { return {}; }
    std::vector<Parameter> pilotParameters() const override { return {}; }
    QStringList rivalKinds() const override { throw noRules(); }
    QString describe(const Command& command) const override { return QString::fromStdString(command.text()); }

    std::unique_ptr<Referee> makeReferee(const WorldSetup& /*setup*/) const override { throw noRules(); }

    std::unique_ptr<Player> makePlayer(const PlayerSetup& /*setup*/) const override
    {
        return std::make_unique<PlainPlayer<TurnsAlone, NoPilot, TurnsSnapshot>>(NoPilot());
    }

    std::unique_ptr<Player> makeRival(const QString& /*kind*/, std::uint64_t /*seed*/,
                                      const Referee& /*referee*/) const override
    {
        throw noRules();
    }

private:
    static BadInput noRules()
    {
        return BadInput(QObject::tr("Another game can only be relayed: its rules are not known"));
    }
    QString explainCode(const Command& /*command*/, int /*code*/) const override { return {}; }
};

} // namespace

const Task& otherGame()
{
    static const OtherGame task;
    return task;
}

} // namespace beetledeck
