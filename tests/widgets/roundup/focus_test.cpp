#include "tests/support/suite.h"
#include "tests/widgets/roundup/cave_rig.h"
#include "widgets/panels/drawings.h"

namespace beetledeck::roundup::ui {

class FocusTest : public QObject {
    Q_OBJECT

    using Kind = Operation::Kind;

private slots:
    void aRightClickShowsRingsWhereEveryToolWorks()
    {
        CaveRig rig(Mode::Manual, 0, {{"shape", 2}, {"caves", 100}});
        QVERIFY(rig.playTurns(6));
        const Cave centre(7);
        const Cave exit = rig.state().graph()->exits(centre).front();
        rig.clickCave(centre.value, Qt::RightButton);
        QCoreApplication::processEvents();
        FocusMap& focus = rig.focus();
        QCOMPARE(focus.placement().centre, centre);
        QVERIFY(focus.placement().ringRadii.size() >= 2 && focus.placement().caves.size() < 100);

        const QLineF tunnel(focus.screenPlace(centre), focus.screenPlace(exit));
        QVERIFY(std::abs(tunnel.length() - focus.placement().ringRadii.front() * focus.scale()) < 1);
        const std::tuple<const char*, double, Operation> uses[] = {{"cage", 0, {Kind::Cage, centre}},
                                                                   {"block", 0.45, {Kind::Block, centre, exit}},
                                                                   {"oneWay", 0.6, {Kind::OneWayBlock, exit, centre}},
                                                                   {"grenade", 1, {Kind::Grenade, exit}},
                                                                   {"grain", 1, {Kind::Grain, exit}}};
        for (const auto& [tool, along, operation] : uses) {
            rig.clickTool(QString::fromUtf8(tool));
            test::click(focus, tunnel.pointAt(along));
            QVERIFY(rig.settle());
            QVERIFY2(!rig.state().operations().empty() && rig.state().operations().back() == operation, tool);
        }
    }

    void theFocusFollowsTheCageUntilACaveIsChosen()
    {
        CaveRig rig;
        rig.clickCave(7);
        QVERIFY(rig.settle());
        rig.key(Qt::Key_V);
        QCOMPARE(rig.focus().placement().centre, Cave(7));
        rig.key(Qt::Key_G);
        rig.type("23");
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.focus().placement().centre, Cave(23));
        QCOMPARE(rig.scene().aim().value().cave, Cave(23));
        rig.key(Qt::Key_Escape);
        QCOMPARE(rig.focus().placement().centre, Cave(7));

        rig.key(Qt::Key_V);
        QVERIFY(rig.find<View>().findChild<CaveMap*>()->isHidden());
        rig.restart();
        AWAIT(rig.focus().laidOut());
        QVERIFY(rig.find<View>().findChild<CaveMap*>()->isHidden());
    }

    void aDenseGraphOpensInFocusUnlessTheOperatorChoseOtherwise()
    {
        CaveRig rig(Mode::Manual, 0, {{"shape", 2}, {"caves", 120}});
        QVERIFY(rig.settle());
        QVERIFY(rig.map().isHidden() && rig.focus().isVisible());
        rig.key(Qt::Key_N);
        QCOMPARE(rig.focus().placement().centre, caveOf(rig.scene().shownPlan().value()));
        rig.key(Qt::Key_V);
        rig.restart();
        AWAIT(rig.map().laidOut());
        QVERIFY(rig.map().isVisible());
    }

    void everyOfferIsInSightWithItsNumber()
    {
        CaveRig rig(Mode::Manual, 0, {{"shape", 2}, {"caves", 300}});
        QVERIFY(rig.playTurns(3));
        const FocusMap& focus = rig.focus();
        QVERIFY(!focus.placement().elsewhere.empty());
        for (int number = 0; const Plan& plan : rig.state().plans().in(Plan::Stage::Offered)) {
            QVERIFY(focus.shows(caveOf(plan)) && focus.rect().contains(focus.screenPlace(caveOf(plan)).toPoint()));
            // A hunt has no cave of its own, so it has a number only in the list.
            QCOMPARE(rig.scene().offers().at(caveOf(plan)).contains(++number), kindOf(plan) != PlanKind::Hunt);
        }
    }

    void aBotsDrawingsShowInFocus()
    {
        CaveRig rig(Mode::Manual, 0, {{"shape", 2}, {"caves", 120}});
        QVERIFY(rig.settle());
        const Cave centre = rig.focus().placement().centre.value();
        const auto pixel = [&] {
            return rig.focus().grab().toImage().pixel(rig.focus().screenPlace(centre).toPoint());
        };
        const QRgb plain = pixel();
        showDrawings(rig.find<View>(),
                     {{.kind = Drawing::Kind::Colour, .place = {.first = centre.value}, .text = "red"}});
        QVERIFY(qRed(pixel()) - qGreen(pixel()) > qRed(plain) - qGreen(plain) + 50);
    }

    void aNumberThatIsNoCaveIsExplained()
    {
        CaveRig rig;
        rig.key(Qt::Key_G);
        for (const char* typed : {"41", "0", "x"}) {
            rig.type(typed);
            rig.key(Qt::Key_Return);
            VERIFY_CONTAINS(rig.hint(), "numbered from 1 to 40");
            QVERIFY(!rig.scene().aim());
        }
    }
};

BEETLEDECK_SUITE(FocusTest)

} // namespace beetledeck::roundup::ui

#include "focus_test.moc"
