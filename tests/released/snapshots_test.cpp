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

    /// Where a value that the old snapshot gave differs from the replayed one; empty if nowhere.
    static QString difference(const QCborValue& old, const QCborValue& replayed, const QCborValue& blank)
    {
        if (!old.isMap())
            return old == replayed || old == blank ? QString() : old.toDiagnosticNotation().left(200);
        for (const auto& [name, value] : old.toMap()) {
            const QString key = name.toString();
            if (const QString found = difference(value, replayed[key], blank[key]); !found.isEmpty())
                return key + '.' + found;
        }
        return {};
    }

    /// Heist's odds are worked out from priors that have changed since, so a replay gives only nearly the same.
    static QCborValue withoutOdds(const QCborValue& state)
    {
        QCborMap fields = state.toMap();
        const QString key = "banks";
        QCborArray banks;
        for (const QCborValue entry : fields.take(key).toArray()) {
            QCborMap bank = entry.toMap();
            bank.insert(QString("mostSeen"), entry[QString("money")][QString("mostSeen")]);
            for (const QString& odds : QStringList{"security", "money", "prior", "lastFull", "outgrewUs"})
                bank.remove(odds);
            banks.append(bank);
        }
        fields.insert(key, banks);
        return fields;
    }

    template <class Picture>
    auto resumed(const QString& server) const
    {
        test::ManualClock clock;
        const ServerKind kind = Profile::standard(allTasks()).server(server).kind;
        ClientConfig config{kind, {"127.0.0.1", 0, "guest", "guest"}, kind.pilotSettings()};
        config.journal = copyOf("after_damage/" + server + ".journal");
        config.resumesMode = true;
        return static_cast<const Picture&>(*GameClient(config, clock).snapshot()).state;
    }

    template <class Picture>
    auto beforeTheDamage(const QString& server) const
    {
        const QString path = copyOf("after_damage/" + server + "-damaged.journal");
        ReplayCursor cursor(path, *kindOfJournal(path, allTasks()).task);
        return static_cast<const Picture&>(*cursor.seek(24).frame.snapshot).state;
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
            const auto fieldsOf = [](Player& player) {
                return withoutOdds(QCborValue::fromCbor(saveState(player.state())));
            };
            const QCborValue blank = fieldsOf(*loaded);
            QCOMPARE(journal.loadSnapshot(1000, loaded->state()), 102);
            journal.read(0, 102, true, [&](const JournalEntry& entry) {
                for (const JournalEvent& event : journal.eventsOf(entry, task.vocabulary))
                    replayEvent(event, replayed->state());
            });
            QVERIFY(loaded->state().score() > 0);
            QCOMPARE(difference(fieldsOf(*loaded), fieldsOf(*replayed), blank), "");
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
        // Four more looks cannot move a mean of 25 far; a mean of those four alone would lie further off.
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
        QVERIFY(explorer.held && explorer.errand && explorer.errand->kind == heist::Errand::Kind::Explore);
        QVERIFY(explorer.errand->area.first == heist::Cell(177, 276));
        QVERIFY(explorer.errand->area.last == heist::Cell(182, 282));
        const heist::Team& raider = after.teams().at(heist::TeamId(49));
        QVERIFY(raider.held && raider.errand && raider.errand->kind == heist::Errand::Kind::Raid);
        QVERIFY(raider.errand->target == heist::Cell(120, 230));
        QVERIFY(!after.teams().at(heist::TeamId(2)).errand);
    }
};

BEETLEDECK_SUITE(ReleasedSnapshotsTest)
#include "snapshots_test.moc"
