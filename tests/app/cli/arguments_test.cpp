#include "tests/app/cli/program.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class ArgumentsTest : public QObject {
    Q_OBJECT

private slots:
    void parses_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("text");
        QTest::newRow("CHECKERS --white=5 --move=5-1") << 0 << "legal: 5-1";
        QTest::newRow("checkers --black= --white 5 --move 5-1") << 0 << "legal: 5-1";
        QTest::newRow("robots x --seconds 1 --seconds -5") << 2 << "from 0 to 9223372036854775807, not -5";
        QTest::newRow("robots -- --odd") << 2 << "Cannot read --odd";
        QTest::newRow("robots play") << 2 << "Cannot read play";
        QTest::newRow("robots [a,b]") << 2 << "Cannot read [a,b]";
        QTest::newRow("robots x --seconds") << 2 << "--seconds needs a value. See --help.";
        QTest::newRow("robots x --picture=no") << 2 << "--picture takes no value.";
        QTest::newRow("robots x --password=hush") << 2 << "There is no option --password. See";
        QTest::newRow("--fast") << 2 << "There is no option --fast.";
        QTest::newRow("dance --help") << 2 << "There is no command 'dance'.\nCommands";
        QTest::newRow(" ") << 2 << "Name a command.\nCommands";
        QTest::newRow("--version") << 0 << "beetledeck 0.";
        QTest::newRow("solve --version") << 0 << "beetledeck 0.";
        QTest::newRow("-h") << 0 << "\n  scramble  ";
        QTest::newRow("scramble --help") << 0 << "(default 90) [1..100]\n";
        QTest::newRow("serve --help") << 0 << " [star, tree, random, hub, hubs, grid]\n";
        QTest::newRow("play -h") << 0 << " B1, B2, B3\n";
    }

    void parses()
    {
        QFETCH(int, status);
        QFETCH(QString, text);
        test::Program program(QString::fromUtf8(QTest::currentDataTag()));
        QCOMPARE(program.finish(), status);
        VERIFY_CONTAINS(status == 0 ? program.output() : program.errors(), text);
    }
};

BEETLEDECK_SUITE(ArgumentsTest)
#include "arguments_test.moc"
