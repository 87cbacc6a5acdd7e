// The raw snapshots of a097060. The journals in after_damage were begun by that build when it had found NAME-damaged
// unreadable at its last entry, so their first snapshot holds what their events lack.

#include "app/product.h"
#include "client/game_client.h"
#include "client/replay/replay.h"
#include "games/heist/model/snapshot.h"
#include "games/jigsaw/model/snapshot.h"
#include "games/roundup/model/snapshot.h"
#include "tests/support/checks.h"
#include "tests/support/manual_clock.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace beetledeck;

class ReleasedSnapshotsTest : public QObject {
    Q_OBJECT

    QString copyOf(const QString& name) const
    {
        return test::writeFile(m_folder.filePath(QString(name).replace('/', '-')),
                               test::readFile(BEETLEDECK_SOURCES "/tests/released/a097060/" + name));
    }

    /// The largest difference in each field, by a path such as "banks.money.odds". The items of a list share a path.
    /// Values that differ and are not both numbers have an infinite gap.
    using Gaps = std::map<QString, double>;
    static constexpr double infinite = std::numeric_limits<double>::infinity();

    static void addGaps(const QCborValue& old, const QCborValue& replayed, const QString& path, Gaps& gaps)
    {
        if (old == replayed)
            return;
        if (old.isMap() && replayed.isMap()) {
            for (const QCborValue& key : old.toMap().keys()) {
                const QString name = key.toString();
                addGaps(old[name], replayed[name], path.isEmpty() ? name : path + '.' + name, gaps);
            }
        } else if (old.isArray() && replayed.isArray() && old.toArray().size() == replayed.toArray().size()) {
            for (qsizetype index = 0; index < old.toArray().size(); ++index)
                addGaps(old[index], replayed[index], path, gaps);
        } else {
            const double gap = std::abs(old.toDouble(infinite) - replayed.toDouble(infinite));
            gaps[path] = std::max(gaps[path], std::isnan(gap) ? infinite : gap);
        }
    }

    /// Every field must be equal, except those that are named here.
    static QStringList differingFields(GameState& old, GameState& replayed)
    {
        // The release did not store these, so only a replay fills them.
        const QStringList addedLater = {"catches",        "summary",     "lastSummary",         "recentVerdicts",
                                        "census",         "log",         "newestThieves",       "trainingTurn",
                                        "banks.lastFull", "banks.prior", "banks.lastGainCheck", "banks.knownGain"};
        // Heist's estimates come from priors that have changed since the release, so they are only nearly equal.
        const Gaps tolerances = {{"banks.security.needed", 0.025},
                                 {"banks.money.odds", 0.005},
                                 {"banks.money.summary.gain", 0.6},
                                 {"banks.money.summary.limit", 20},
                                 {"banks.money.summary.rivalRate", 0.05},
                                 {"banks.money.summary.barren", 0.25},
                                 {"banks.money.summary.barrenRivalRate", 0.025}};
        Gaps gaps;
        addGaps(QCborValue::fromCbor(saveState(old)), QCborValue::fromCbor(saveState(replayed)), {}, gaps);
        QStringList fields;
        for (const auto& [field, gap] : gaps) {
            const bool isNew =
                addedLater.contains(field.section('.', 0, 0)) || addedLater.contains(field.section('.', 0, 1));
            if (!isNew && (!tolerances.contains(field) || gap > tolerances.at(field)))
                fields << field;
        }
        return fields;
    }

    template <class GameSnapshot>
    auto resumed(const QString& server) const
    {
        test::ManualClock clock;
        const ServerKind kind = Profile::standard(allTasks()).server(server).kind;
        ClientConfig config{kind, {"127.0.0.1", 0, "guest", "guest"}, kind.pilotSettings()};
        config.journal = copyOf("after_damage/" + server + ".journal");
        config.resumesMode = true;
        return static_cast<const GameSnapshot&>(*GameClient(config, clock).snapshot()).state;
    }

    template <class GameSnapshot>
    auto beforeTheDamage(const QString& server) const
    {
        const QString path = copyOf("after_damage/" + server + "-damaged.journal");
        ReplayCursor cursor(path, *kindOfJournal(path, allTasks()).task);
        return static_cast<const GameSnapshot&>(*cursor.seek(24).frame.snapshot).state;
    }

    QTemporaryDir m_folder;

private slots:
    void aSnapshotHoldsWhatTheEventsBeforeItGive()
    {
        for (const QString& server : QStringList{"A1", "B1", "C1"}) {
            const QString path = copyOf(server + ".journal");
            const Task& task = *kindOfJournal(path, allTasks()).task;
            const Journal journal(path);
            const auto loaded = task.clientSide->makeSpectator({});
            const auto replayed = task.clientSide->makeSpectator({});
            QCOMPARE(journal.loadSnapshot(1000, loaded->state()), 102);
            journal.read(0, 102, true, [&](const JournalEntry& entry) {
                for (const JournalEvent& event : journal.eventsOf(entry, task.vocabulary))
                    replayEvent(event, replayed->state());
            });
            QVERIFY(loaded->state().score() > 0);
            QCOMPARE(differingFields(loaded->state(), replayed->state()).join(' '), "");
            // This shows that the comparison would notice a snapshot that restores nothing.
            QVERIFY(differingFields(task.clientSide->makeSpectator({})->state(), replayed->state()).contains("turn"));
            if (server != "C1")
                continue;
            for (const heist::Bank& old : dynamic_cast<heist::State&>(loaded->state()).banks()) {
                const heist::Bank& now = *dynamic_cast<heist::State&>(replayed->state()).bankAt(old.cell);
                for (std::size_t crackers = 0; crackers < old.security.evidence().size(); ++crackers)
                    QVERIFY(std::abs(old.security.evidence()[crackers] - now.security.evidence()[crackers]) < 0.1);
                QVERIFY(!old.lastRobbed || std::abs(old.refillAt(102).gain - now.refillAt(102).gain) < 1);
            }
        }
    }

    void roundupKeepsItsAverages()
    {
        const auto before = beforeTheDamage<roundup::Snapshot>("A1").averageCoors().values();
        const roundup::State after = resumed<roundup::Snapshot>("A1");
        QVERIFY(after.turn() == 27 && after.score() == 318 && before.size() == 40);
        // Four more observations cannot move a mean of 25 far; a mean of those four alone would lie further off.
        for (std::size_t cave = 0; cave < before.size(); ++cave)
            QVERIFY(std::abs(after.averageCoors().values()[cave] - before[cave]) < 1.5);
    }

    void jigsawKeepsItsTilesAndPins()
    {
        const jigsaw::State after = resumed<jigsaw::Snapshot>("B1");
        QCOMPARE(std::ranges::count(after.board().confirmed(), true, &jigsaw::Confirmation::ours), 25);
        QCOMPARE(after.board().rejected().size(), 1);
        QVERIFY(after.board().pins().back().placement == jigsaw::Placement(jigsaw::Tile(9), jigsaw::Cell(32), 1));
    }

    void heistKeepsItsBanksAndErrands()
    {
        const heist::State before = beforeTheDamage<heist::Snapshot>("C1");
        const heist::State after = resumed<heist::Snapshot>("C1");
        QVERIFY(before.banks().size() > 3 && after.explored().count() >= before.explored().count());
        for (const heist::Bank& bank : before.banks()) {
            const heist::Bank* kept = after.bankAt(bank.cell);
            QVERIFY(kept && after.explored().contains(bank.cell) && kept->attempts >= bank.attempts);
        }
        // Both were ordered just before the damage, so only the snapshot tells of them.
        const heist::Team& explorer = after.teams().at(heist::TeamId(51));
        QVERIFY(explorer.held && explorer.assignment && explorer.assignment->kind == heist::Assignment::Kind::Explore);
        QVERIFY(explorer.assignment->area.first == heist::Cell(177, 276));
        QVERIFY(explorer.assignment->area.last == heist::Cell(182, 282));
        const heist::Team& raider = after.teams().at(heist::TeamId(49));
        QVERIFY(raider.held && raider.assignment && raider.assignment->kind == heist::Assignment::Kind::Raid);
        QVERIFY(raider.assignment->target == heist::Cell(120, 230));
        QVERIFY(!after.teams().at(heist::TeamId(2)).assignment);
    }
};

BEETLEDECK_SUITE(ReleasedSnapshotsTest)
#include "snapshots_test.moc"
