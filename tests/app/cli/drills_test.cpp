#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class DrillsCliTest : public QObject {
    Q_OBJECT

private slots:
    void judgesCheckers_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        QTest::newRow("--white 5 --move 5-1") << 0 << "legal: 5-1";
        QTest::newRow("--black 6 --white 9 --move 9-2") << 0 << "legal: 9-2";
        QTest::newRow("--black 2,6 --white 9 --move 9-2") << 0 << "illegal: lands on a piece";
        QTest::newRow("--black 7,14 --white 17 --move 17-3") << 0 << "legal: 17-10-3";
        QTest::newRow("--black 7,14 --white 17 --move 17-10") << 0 << "illegal: stops early";
        QTest::newRow("--black 7,14 --white 17 --move 17-10-3") << 0 << "legal: 17-10-3";
        QTest::newRow("--black 7,14 --white 17 --move 17x10x3") << 0 << "legal: 17-10-3";
        QTest::newRow("--black 7,14 --white 17 --move 17-11-3") << 0 << "illegal: no chain of jumps goes that way";
        QTest::newRow("--black 14,15,22,23 --white 26 --move 26-17-10") << 0 << "legal: 26-17-10";
        QTest::newRow("--black 14,15,22,23 --white 26 --move 26-19-10") << 0 << "legal: 26-19-10";
        QTest::newRow("--black 8,15,23,24 --white 27 --move 27-18-11") << 0 << "illegal: stops early";
        QTest::newRow("--black 7,14 --white 17 --move 17--3") << 2 << "is not a square";
        QTest::newRow("--black 5 --white 9 --move 9-4") << 0 << "illegal: wraps around the board";
        QTest::newRow("--black 6,7 --white 10 --move 10-1") << 0 << "legal: 10-1";
        QTest::newRow("--black 6,7 --white 10 --move 10-3") << 0 << "legal: 10-3";
        QTest::newRow("--black 2 --white 1 --move 1-3") << 0 << "illegal: sideways";
        QTest::newRow("--black 6 --white 1 --move 1-10") << 0 << "illegal: backwards";
        QTest::newRow("--black 6 --white 9,2 --move 9-2") << 0 << "illegal: lands on a piece";
        QTest::newRow("--white 9,6 --move 9-2") << 0 << "illegal: jumps its own side";
        QTest::newRow("--black 8,15,23,24 --white 27 --move 27-4") << 0 << "legal: 27-18-11-4";
        QTest::newRow("--black 8,15,23,24 --white 27 --move 27-20") << 0 << "legal: 27-20";
        QTest::newRow("--black 6 --white \" 9, 30\" --move 30X25") << 0 << "illegal: a jump is compulsory";
        QTest::newRow("--white 9 --move 9-2") << 0 << "illegal: jumps over nothing";
        QTest::newRow("--white 33 --move 33-1") << 2 << "'33' is not a square";
        QTest::newRow("--black 9 --white 9 --move 9-5") << 2 << "Square 9 is used twice";
        QTest::newRow("--black 9 --white 10 --move 9-5") << 2 << "no white man on square 9";
        QTest::newRow("--white 9 --move 9") << 2 << "such as 17-3";
    }

    void judgesCheckers()
    {
        QFETCH(int, status);
        QFETCH(QString, text);
        test::Program program("checkers " + QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(program.finish(), status);
        if (status == 0)
            QCOMPARE(program.line(), text);
        else
            VERIFY_CONTAINS(program.errors(), text);
    }

    void movesRobots()
    {
        const QTemporaryDir folder;
        const QString file = test::writeFile(folder.filePath("swarm.txt"),
                                             "p=0,0 v=0,0\np=0,0 v=0,0\np=2,0 v=1,0\np=0,2 v=0,1\np=2,2 v=1,1\n");
        const auto outcome = [&](const QString& options) {
            test::Program program("robots " + test::inQuotes(file) + ' ' + options);
            const int status = program.finish();
            return QString::number(status) + ' ' + program.output() + program.errors();
        };
        QCOMPARE(outcome("--seconds 999999999999999999"), "0 2\n");
        QCOMPARE(outcome(""), "0 0\n");
        QCOMPARE(outcome("--picture --size 4x3"), "0 10\n#...\n....\n....\n");
        VERIFY_CONTAINS(outcome("--size 2x3"), "2 beetledeck-cli: Line 3");
    }
};

BEETLEDECK_SUITE(DrillsCliTest)
#include "drills_test.moc"
