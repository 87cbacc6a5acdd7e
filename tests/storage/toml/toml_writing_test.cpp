#include "storage/toml/toml_section.h"
#include "storage/toml/toml_writing.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

using namespace beetledeck;

class TomlWritingTest : public QObject {
    Q_OBJECT

private slots:
    void writesValuesAsAPersonWould()
    {
        QCOMPARE(tomlValue(20.0), "20");
        QCOMPARE(tomlValue(0.1), "0.1");
        QCOMPARE(tomlValue(0.123456789).toDouble(), 0.123456789);
        QCOMPARE(tomlValue(false), "false");
        QCOMPARE(tomlValue(QString("a\\b")), R"("a\\b")");
        QCOMPARE(tomlValue(QDateTime({2031, 4, 27}, {10, 0})), "2031-04-27T10:00:00");
        for (const QString& moment : QStringList{"2031-04-27T10:00:00-03:30", "2031-04-27T10:00:00Z"})
            QCOMPARE(tomlValue(QDateTime::fromString(moment, Qt::ISODate)), moment);
    }

    void keepsTheOrderAndLeavesOutWhatIsEmpty()
    {
        QCOMPARE(tomlDocument({{{}, {{"z", 1}, {"none", QVariant()}, {"a", 2}}},
                               {{"teams", "wasps"}, {{"n", 3}}},
                               {{"teams", "bees"}, {{"none", QVariant()}}},
                               {{"teams", "ants"}, {{"n", 4}}}}),
                 "z = 1\na = 2\n\n[teams.wasps]\nn = 3\n\n[teams.ants]\nn = 4\n");
    }

    void anyKeyIsReadBack()
    {
        for (const QString& key : QStringList{"a.b", QString::fromUtf8("żó🐜"), "a\"'\\]#=", "7"}) {
            TomlSection root = TomlSection::parse(tomlDocument({{{key}, {{key, key}}}}), "test");
            QCOMPARE(root.section(key).value().text(key).value(), key);
        }
    }
};

BEETLEDECK_SUITE(TomlWritingTest)
#include "toml_writing_test.moc"
