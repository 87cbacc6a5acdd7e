#include "games/roundup/model/state.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace beetledeck;

class AmountsTest : public QObject {
    Q_OBJECT

private slots:
    void anyPriceAndAnyEnergyCanBePlayed_data()
    {
        QTest::addColumn<QString>("prices");
        QTest::addColumn<QString>("energy");
        QTest::addColumn<bool>("affordsCage");
        QTest::addColumn<bool>("affordsGrain");
        QTest::newRow("a dear cage") << "2000000 3 2 6 6" << "2000000" << true << true;
        QTest::newRow("one short") << "2000001 3 2 6 6" << "2000000" << false << true;
        QTest::newRow("a vast stock") << "10 3 2 6 6" << "5000000000" << true << true;
        QTest::newRow("grain out of reach") << "10 3 2 6 90000000000" << "5000000000" << true << false;
        QTest::newRow("all vast") << "10000000000 3000000000 2000000000 6000000000 60000000000" << "15000000000" << true
                                  << false;
    }

    void anyPriceAndAnyEnergyCanBePlayed()
    {
        QFETCH(QString, prices);
        QFETCH(QString, energy);
        QFETCH(bool, affordsCage);
        QFETCH(bool, affordsGrain);
        roundup::State state;
        const auto tell = [&](const Verb& query, const QString& line) {
            state.apply({0, Origin::Routine, {&query}, Reply::data({line.toStdString()})});
        };
        tell(roundup::verb::prices, prices);
        tell(roundup::verb::energy, energy);
        tell(roundup::verb::score, "3000000000");
        QCOMPARE(state.affords(roundup::Operation::Kind::Cage), affordsCage);
        QCOMPARE(state.affords(roundup::Operation::Kind::Grain), affordsGrain);
        QCOMPARE(state.score(), 3e9);
        QVERIFY_THROWS_EXCEPTION(net::ProtocolError, tell(roundup::verb::energy, "-1"));
    }
};

BEETLEDECK_SUITE(AmountsTest)
#include "amounts_test.moc"
