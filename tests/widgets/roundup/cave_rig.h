#pragma once

#include "games/roundup/server/referee.h"
#include "tests/support/console/console_rig.h"
#include "widgets/roundup/cave_map.h"
#include "widgets/roundup/focus_map.h"
#include "widgets/roundup/roundup_view.h"

#include <QLabel>

namespace beetledeck::roundup::ui {

/// The console on a small tree of caves, once they are laid out.
struct CaveRig : test::ConsoleRig {
    explicit CaveRig(Mode mode = Mode::Manual, int rivals = 0, const Overrides& world = {{"caves", 40}, {"coors", 400}})
        : ConsoleRig({"A2"}, world, mode, rivals)
    {
        if (!test::eventually([&] { return map().laidOut(); }))
            qFatal("The caves were not laid out");
    }

    CaveMap& map() { return *find<View>().findChild<CaveMap*>(); }
    const Scene& scene() { return map().scene(); }
    FocusMap& focus() { return find<FocusMap>(); }
    const State& state() { return snapshot<Snapshot>().state; }
    QString hint() { return find<View>().hint(); }
    /// One of the lines over the table of caves, by the name of its button.
    QString notice(const QString& name) { return find<QLabel>(name).text(); }
    /// 0 if the team has none.
    int trueCage(int team = 0)
    {
        settle();
        return ask<Referee>([&](const auto& world) { return world.cage(team).value_or(Cave()).value; });
    }
    void clickCave(int cave, Qt::MouseButton button = Qt::LeftButton)
    {
        test::click(map(), map().screenPlace(Cave(cave)), button);
    }
    void type(const char* text)
    {
        for (const char letter : std::string_view(text))
            QTest::keyClick(window().windowHandle(), letter);
    }
};

} // namespace beetledeck::roundup::ui
