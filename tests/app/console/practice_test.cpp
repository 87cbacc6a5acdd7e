#include "engine/journal/retired.h"
#include "games/roundup/model/snapshot.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/panels/plot.h"
#include "widgets/panels/standings_table.h"
#include "widgets/shell/alerts/banner.h"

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
        QCOMPARE(rig.deck().practice()->options().seed, 7);
        QCOMPARE(rig.snapshot<roundup::Snapshot>().state.coors().values().size(), 44);
        AWAIT(rig.playTurns() && rig.find<Plot>().curveCount() == 3);
        rig.showPanel(3);
        QCOMPARE(rig.find<StandingsTable>().keys().size(), 3);
    }

    void oldJournalsAreDeletedOnlyWhenAskedTwice()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}});
        QVERIFY(rig.playTurns(2));
        rig.restart();
        rig.key(Qt::Key_1, Qt::ControlModifier);
        const QString folder = rig.deck().journalFolder();
        VERIFY_CONTAINS(rig.find<QLabel>("journalUsage").text(), "kB");
        rig.find<QAbstractButton>("deleteJournals").click();
        QVERIFY(!JournalPile(folder).retiredFiles.isEmpty());
        rig.find<QAbstractButton>("yes").click();
        AWAIT(JournalPile(folder).retiredFiles.isEmpty());
        QVERIFY(QFile::exists(rig.seat().journal()) && !rig.shows<QAbstractButton>("deleteJournals"));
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
        QVERIFY(redShare() < 0.005);

        test::dropFile(rig.window().cockpit(), test::writeFile(folder.filePath("torn.png"), "not a picture"));
        AWAIT(rig.find<Banner>().text().contains("torn.png"));
        test::dropFile(rig.window().cockpit(), folder.filePath("red.png"));
        AWAIT(rig.find<Banner>().text() == "red.png is the next puzzle on B1");
        rig.find<QAbstractButton>("takeOffer").click();
        QVERIFY(rig.playTurns(10));
        AWAIT(redShare() > 0.005);

        rig.key(Qt::Key_1, Qt::ControlModifier);
        test::dropFile(rig.window().cockpit(), folder.filePath("red.png"));
        VERIFY_CONTAINS(rig.find<Banner>().text(), "drop it on the Jigsaw tab");
    }
};

BEETLEDECK_SUITE(PracticeTest)
#include "practice_test.moc"
