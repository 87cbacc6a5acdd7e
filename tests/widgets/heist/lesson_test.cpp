#include "games/heist/task.h"
#include "tests/support/console/lesson_rig.h"
#include "tests/support/suite.h"
#include "widgets/heist/map/city_map.h"

using namespace beetledeck;

class HeistLessonTest : public QObject {
    Q_OBJECT

private slots:
    void eachStepIsFinishedByDoingIt()
    {
        test::LessonRig rig(heist::task());
        const auto state = [&]() -> const heist::State& { return rig.snapshot<heist::Snapshot>().state; };
        for (const int step : {1, 2}) {
            QVERIFY(rig.reachStep(step));
            rig.key(Qt::Key_N);
            rig.key(Qt::Key_Return);
        }
        QVERIFY(rig.reachStep(3));
        QVERIFY(rig.status().score > 0);

        auto& map = rig.find<heist::ui::CityMap>();
        std::vector<heist::Bank> banks = state().banks();
        std::erase_if(
            banks, [&](const heist::Bank& bank) { return !map.scene().teamsAt(map.screenPlace(bank.cell)).empty(); });
        for (const int index : {0, 1}) {
            test::click(map, map.screenPlace(banks.at(index).cell));
            QVERIFY(rig.settle());
        }
        QCOMPARE(heist::cellsOf(*state().plans().draft()).size(), 2);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.reachEnd());
        // Half a minute of watching leaves a minute and a half for reading and doing.
        QVERIFY2(rig.status().turn <= 75, qPrintable(QString::number(rig.status().turn)));
    }
};

BEETLEDECK_SUITE(HeistLessonTest)
#include "lesson_test.moc"
