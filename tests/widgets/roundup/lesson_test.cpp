#include "games/roundup/task.h"
#include "tests/support/console/lesson_rig.h"
#include "tests/support/suite.h"
#include "widgets/roundup/cave_map.h"
#include "widgets/roundup/focus_map.h"

namespace beetledeck::roundup::ui {

class LessonTest : public QObject {
    Q_OBJECT

private slots:
    void eachStepIsFinishedByDoingWhatItSays()
    {
        test::LessonRig rig(task());
        const auto state = [&]() -> const State& { return rig.snapshot<Snapshot>().state; };
        QVERIFY(rig.reachStep(1));
        auto& map = rig.find<CaveMap>();
        AWAIT(map.laidOut());
        const CaveGraph graph = *state().graph();
        test::click(map, map.screenPlace(graph.hub()));
        QVERIFY(rig.reachStep(2));
        QVERIFY(state().score() > 0);

        rig.key(Qt::Key_N);
        rig.key(Qt::Key_Return);
        QVERIFY(rig.reachStep(3));
        const Cave cage = state().cage().value();
        QVERIFY(cage != graph.hub());

        test::click(map, map.screenPlace(cage), Qt::RightButton);
        QVERIFY(rig.reachStep(4));

        auto& focus = rig.find<FocusMap>();
        const Cave neighbour =
            std::ranges::max(graph.exits(cage), {}, [&](Cave cave) { return graph.exits(cave).size(); });
        const Cave beyond = *std::ranges::find_if(graph.exits(neighbour), [&](Cave cave) { return cave != cage; });
        rig.clickTool("block");
        test::click(focus, (focus.screenPlace(neighbour) + focus.screenPlace(beyond)) / 2);
        QVERIFY(rig.reachStep(5));

        const double before = state().score();
        rig.clickTool("funnel");
        test::click(map, map.screenPlace(graph.hub()));
        QVERIFY(rig.reachEnd());
        QCOMPARE(state().cage(), graph.hub());
        QVERIFY(state().score() > before);
    }
};

BEETLEDECK_SUITE(LessonTest)

} // namespace beetledeck::roundup::ui

#include "lesson_test.moc"
