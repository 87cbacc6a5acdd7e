#include "games/heist/task.h"
#include "tests/support/console/lesson_rig.h"
#include "tests/support/suite.h"
#include "widgets/heist/map/city_map.h"

#include <QSpinBox>

using namespace beetledeck;

class HeistLessonTest : public QObject {
    Q_OBJECT

private slots:
    void eachStepIsFinishedByDoingIt_data()
    {
        QTest::addColumn<int>("reach");
        QTest::newRow("a small box") << 4;
        QTest::newRow("the city's height") << 7;
    }

    void eachStepIsFinishedByDoingIt()
    {
        QFETCH(int, reach);
        test::LessonRig rig(heist::task());
        QVERIFY(rig.reachStep(1));
        auto& map = rig.find<heist::ui::CityMap>();
        const auto state = [&]() -> const heist::State& { return rig.snapshot<heist::Snapshot>().state; };
        const heist::Cell nest = state().city()->nest;
        const auto clickOn = [&](heist::Cell cell, Qt::KeyboardModifiers modifiers) {
            test::click(map, map.screenPlace(cell), Qt::LeftButton, modifiers);
        };
        const auto unrobbed = [&](int index) {
            std::vector<heist::Bank> banks = state().banks();
            std::erase_if(banks, [](const heist::Bank& bank) { return bank.lastRobbed.has_value(); });
            return banks.at(index).cell;
        };

        rig.clickTool("explore");
        test::drag(map, map.screenPlace({nest.row - reach, nest.column - reach}),
                   map.screenPlace({nest.row + reach, nest.column + reach}));
        QVERIFY(rig.reachStep(2));
        clickOn(unrobbed(0), Qt::ControlModifier);
        clickOn(unrobbed(1), Qt::ControlModifier);
        QVERIFY(rig.reachStep(3));

        auto& dexterity = rig.find<QSpinBox>("jobDexterity");
        dexterity.setFocus();
        dexterity.selectAll();
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_0, Qt::Key_0, Qt::Key_J})
            rig.key(key);
        QVERIFY(rig.reachStep(4));
        const double toured = rig.status().score;
        QVERIFY(toured > 0);

        clickOn(nest, {});
        QVERIFY(rig.reachStep(5));
        clickOn(unrobbed(0), {});
        QVERIFY(rig.reachStep(6));
        clickOn(unrobbed(1), Qt::ShiftModifier);
        QVERIFY(rig.reachEnd());
        QVERIFY(rig.status().score > toured);
        // Half a minute of watching leaves a minute and a half for reading and doing.
        QVERIFY(rig.status().turn <= 75);
    }
};

BEETLEDECK_SUITE(HeistLessonTest)
#include "lesson_test.moc"
