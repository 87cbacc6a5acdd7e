#include "tests/storage/journal/journal_rig.h"
#include "tests/support/suite.h"

#include <QCborMap>

using namespace beetledeck;

class LearningTest : public QObject {
    Q_OBJECT

    /// The turns from which Roundup's pilot had learned when it was last saved.
    static qint64 turnsLearned(const test::JournalRig& rig)
    {
        const QVariant saved =
            test::runSql(rig.clientConfig.journal, "SELECT bytes FROM attachments WHERE name = 'pilot'");
        const QCborValue learning = QCborValue::fromCbor(saved.toByteArray());
        return learning[QLatin1String("economy")][QLatin1String("turns")].toInteger();
    }

private slots:
    void whatThePilotHasLearnedSurvivesACrash()
    {
        test::JournalRig rig("A2");
        QVERIFY(rig.start() && rig.playTurns(32));
        rig.crash();
        const qint64 before = turnsLearned(rig);
        QVERIFY(before >= 25);
        rig.startClient();
        QVERIFY(rig.playTurns(12));
        QVERIFY(turnsLearned(rig) >= before + 9);
        QVERIFY(rig.alerts.empty());
    }

    void damagedLearningIsOneAlertAndPlayGoesOn()
    {
        test::JournalRig rig("A2");
        QVERIFY(rig.start() && rig.playTurns(32));
        rig.crash();
        test::runSql(rig.clientConfig.journal, "UPDATE attachments SET bytes = substr(bytes, 1, 99)");
        const double score = rig.trueScore();
        rig.startClient();
        QVERIFY(rig.playTurns(12));
        VERIFY_CONTAINS(rig.alertsOf(Alert::Kind::Journal), "learns anew");
        QCOMPARE(rig.alerts.size(), 1U);
        QVERIFY(rig.trueScore() > score && turnsLearned(rig) <= 12);
    }
};

BEETLEDECK_SUITE(LearningTest)

#include "learning_test.moc"
