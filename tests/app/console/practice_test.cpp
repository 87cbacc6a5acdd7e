#include "games/roundup/model/snapshot.h"
#include "storage/journal/journal.h"
#include "storage/journal/journal_files.h"
#include "tests/support/console/contest_rig.h"
#include "tests/support/suite.h"
#include "widgets/common/segmented_buttons.h"
#include "widgets/panels/plot.h"
#include "widgets/panels/standings_table.h"
#include "widgets/shell/alerts/banner.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

using namespace beetledeck;

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void theFormMakesTheWorldThatItDescribes()
    {
        test::ConsoleRig rig({"A1", "B1"}, {{"caves", 30}, {"columns", 4}, {"rows", 3}});
        rig.key(Qt::Key_N, Qt::ControlModifier);
        const auto complaint = [&] {
            rig.find<QAbstractButton>("start").click();
            return rig.find<QLabel>("error").text();
        };
        QVERIFY(!rig.shows<QLineEdit>("seed"));
        rig.find<QAbstractButton>("more").click();
        rig.find<QLineEdit>("seed").setText("seven");
        VERIFY_CONTAINS(complaint(), "'seven'");
        rig.find<QLineEdit>("seed").setText(" 7 ");
        rig.find<QLineEdit>("pictures").setText(rig.profilePath() + ".nowhere");
        VERIFY_CONTAINS(complaint(), ".nowhere");
        rig.find<QLineEdit>("pictures").clear();
        rig.find<QSpinBox>("rivals").setValue(2);
        rig.find<QDoubleSpinBox>("caves").setValue(44);
        rig.find<QAbstractButton>("start").click();

        QVERIFY(rig.playTurns(3));
        QCOMPARE(rig.manager().practice()->options().seed, 7);
        QCOMPARE(rig.snapshot<roundup::Snapshot>().state.coors().values().size(), 44);
        rig.showPanel("chart");
        AWAIT(rig.playTurns() && rig.find<Plot>().curveCount() == 3);
        rig.showPanel("rivals");
        AWAIT(rig.find<StandingsTable>().keys().size() == 3);
    }

    void theFormStartsAMatchInWhichTheTurnEndsWhenISay()
    {
        test::ConsoleRig rig({"A1", "A2"}, {{"caves", 30}}, Mode::Autopilot);
        rig.key(Qt::Key_N, Qt::ControlModifier);
        QTest::keyClick(&rig.find<QComboBox>("player"), Qt::Key_End);
        rig.find<SegmentedButtons>("field").button(2)->click();
        QTest::keyClick(&rig.find<QComboBox>("length"), Qt::Key_Down);
        QTest::keyClick(&rig.find<QComboBox>("pace"), Qt::Key_Home);
        rig.find<QAbstractButton>("start").click();

        QVERIFY(rig.settle());
        QCOMPARE(rig.client(0).frame().status.mode, Mode::Autopilot);
        QCOMPARE(rig.client(1).frame().status.mode, Mode::Manual);
        QCOMPARE(rig.window().consoleTabs().currentClient(), &rig.client(1));
        QCOMPARE(rig.manager().practice()->options().field, RivalField::Finals);
        QCOMPARE(rig.manager().practice()->rivals("A2").size(), 3);
        QCOMPARE(rig.find<QLabel>("turnsLeft").text(), "100 left");

        rig.clock().advance(600);
        rig.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
        rig.key(Qt::Key_Return, Qt::ControlModifier);
        rig.find<QAbstractButton>("step").click();
        AWAIT(rig.find<QLabel>("turnsLeft").text() == "98 left");
        AWAIT(rig.status().turn == 2 && rig.status().idle);
        QVERIFY(rig.manager().alerts().entries().empty());
    }

    void oldJournalsAreDeletedOnlyWhenAskedTwice()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}});
        QVERIFY(rig.playTurns(2));
        rig.restart();
        rig.window().findChild<QAction*>("journals")->trigger();
        const QString folder = rig.manager().journalFolder();
        VERIFY_CONTAINS(rig.find<QLabel>("journalUsage").text(), "kB");
        rig.find<QAbstractButton>("deleteJournals").click();
        QVERIFY(!JournalFolderUsage(folder).retiredFiles.isEmpty());
        rig.find<QAbstractButton>("yes").click();
        AWAIT(JournalFolderUsage(folder).retiredFiles.isEmpty());
        QVERIFY(QFile::exists(rig.client().journal()) && !rig.shows<QAbstractButton>("deleteJournals"));
    }

    void onlyTheNewestWorldsAreKeptAndNoContestIsDeleted()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}});
        QVERIFY(rig.playTurns(2));
        rig.restart();
        const QDir folder(rig.manager().journalFolder());
        const QString world = JournalFolderUsage(folder.path()).retiredFiles.at(0);
        constexpr qint64 megabyte = 1'000'000;
        const auto age = [](const QString& path, int day) {
            QFile file(path);
            return file.open(QIODevice::ReadWrite) && file.resize(40 * megabyte) &&
                   file.setFileTime(QDateTime({2011, 4, day}, {12, 0}), QFile::FileModificationTime);
        };
        const auto oldWorld = [&](int day) { return folder.filePath(QString("A1-201104%1-120000.journal").arg(day)); };
        const QString contest = folder.filePath("../A1-20110410-120000.journal");
        const QString contestPutHere = oldWorld(11);
        QVERIFY(QFile::copy(world, contest) && age(contest, 10));
        {
            const Journal made(contestPutHere, {"roundup", "A1", "ants", 50});
        }
        QVERIFY(age(contestPutHere, 11));
        for (const int day : {14, 12, 13})
            QVERIFY(QFile::copy(world, oldWorld(day)) && age(oldWorld(day), day));

        rig.options().practice.mostJournalBytes = 100 * megabyte;
        rig.restart();
        QVERIFY(!QFile::exists(oldWorld(12)) && !QFile::exists(oldWorld(13)));
        QVERIFY(QFile::exists(oldWorld(14)) && QFile::exists(world));
        rig.window().findChild<QAction*>("journals")->trigger();
        VERIFY_CONTAINS(rig.find<QLabel>("journalUsage").text(), "of 100.0 MB");

        // The limit also holds while a world goes on.
        QVERIFY(QFile::copy(world, oldWorld(15)) && age(oldWorld(15), 15));
        rig.clock().advance(61);
        AWAIT(!QFile::exists(oldWorld(14)));
        QVERIFY(QFile::exists(oldWorld(15)) && QFile::exists(contest) && QFile::exists(contestPutHere));
    }

    void practiceAfterASmallContestHasAllNineServers()
    {
        test::ContestRig rig({"A1"}, {{"caves", 30}});
        rig.window().findChild<QAction*>("practise")->trigger();
        rig.find<QAbstractButton>("yes").click();
        AWAIT(rig.manager().practice());
        QCOMPARE(rig.manager().clients().size(), 9);
        QCOMPARE(std::ranges::count(rig.manager().profile().servers, true, &ServerProfile::enabled), 1);
    }

    void aNewWorldKeepsRevealAndTheBotsSwitches()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}});
        rig.key(Qt::Key_T, Qt::ControlModifier);
        BotChoices choices = rig.client().botChoices();
        choices.secondOpinion = choices.holdsWorld = true;
        rig.client().setBotChoices(choices);
        rig.key(Qt::Key_N, Qt::ControlModifier);
        rig.find<QAbstractButton>("start").click();
        QVERIFY(rig.manager().practice()->options().seed != 1 && rig.client().botChoices() == choices);
        AWAIT(rig.manager().practice()->truth("A1") != nullptr);
    }

    void aDroppedPictureIsTheNextPuzzle()
    {
        test::ConsoleRig rig({"B1"}, {{"columns", 4}, {"rows", 3}, {"first_round_turn", 0}});
        const QTemporaryDir folder;
        QImage red(300, 200, QImage::Format_RGB32);
        red.fill(0xd01010);
        QVERIFY(red.save(folder.filePath("red.png")));
        const auto redShare = [&] {
            const QImage shown = rig.window().grab().toImage().scaled(200, 100);
            int count = 0;
            for (int index = 0; index < 200 * 100; ++index) {
                const QColor colour = shown.pixelColor(index % 200, index / 200);
                count += colour.red() > 170 && colour.green() < 60 && colour.blue() < 60;
            }
            return count / 20000.0;
        };
        QVERIFY(rig.playTurns(2));
        // The board draws open cells grey, so the colours are looked for in the tray.
        rig.key(Qt::Key_Z);
        QVERIFY(redShare() < 0.005);

        test::dropFile(rig.window().consoleTabs(), test::writeFile(folder.filePath("torn.png"), "not a picture"));
        AWAIT(rig.find<Banner>().text().contains("torn.png"));
        test::dropFile(rig.window().consoleTabs(), folder.filePath("red.png"));
        AWAIT(rig.find<Banner>().text() == "red.png is the next puzzle on B1");
        rig.find<QAbstractButton>("takeOffer").click();
        QVERIFY(rig.playTurns(10));
        AWAIT(redShare() > 0.005);

        const QDir tiles(folder.filePath("holiday"));
        QVERIFY(tiles.mkpath("."));
        test::dropFile(rig.window().consoleTabs(), tiles.path());
        AWAIT(rig.find<Banner>().text().contains("no JPEG or PNG picture"));
        red.fill(0x10d010);
        for (const QString& name : QStringList{"a.png", "b.png", "c.png", "d.png"})
            QVERIFY(red.copy(0, 0, 32, 32).save(tiles.filePath(name)));
        test::dropFile(rig.window().consoleTabs(), tiles.path() + '/');
        AWAIT(rig.find<Banner>().text() == "holiday is the next puzzle on B1");
        rig.find<QAbstractButton>("takeOffer").click();
        QVERIFY(rig.playTurns(10));
        AWAIT(redShare() < 0.005);

        rig.key(Qt::Key_1, Qt::ControlModifier);
        test::dropFile(rig.window().consoleTabs(), folder.filePath("red.png"));
        VERIFY_CONTAINS(rig.find<Banner>().text(), "drop it on the Jigsaw tab");
    }
};

BEETLEDECK_SUITE(PracticeTest)
#include "practice_test.moc"
