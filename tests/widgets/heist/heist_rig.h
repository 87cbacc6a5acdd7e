#pragma once

#include "games/heist/server/referee.h"
#include "tests/support/console/console_rig.h"
#include "widgets/heist/gang_panel.h"
#include "widgets/heist/map/city_map.h"

#include <QComboBox>
#include <QLabel>
#include <QSpinBox>

namespace beetledeck::test {

/// The console on one Heist server.
struct HeistRig : ConsoleRig {
    using Cell = heist::Cell;
    static constexpr Cell nest{500, 700};

    using ConsoleRig::ConsoleRig;
    /// C2 with 60 recruits and no more to come.
    explicit HeistRig(double bankDensity)
        : ConsoleRig({"C2"}, {{"nest_row", nest.row},
                              {"nest_column", nest.column},
                              {"bank_density", bankDensity},
                              {"first_recruits", 60},
                              {"recruit_chance", 0}})
    {
    }

    heist::ui::CityMap& map() { return find<heist::ui::CityMap>(); }
    const heist::State& state() { return snapshot<heist::Snapshot>().state; }
    const Plan* draft()
    {
        settle();
        return state().plans().draft();
    }
    void clickCell(Cell cell, Qt::KeyboardModifiers modifiers = {})
    {
        click(map(), map().screenPlace(cell), Qt::LeftButton, modifiers);
    }
    void dragOver(heist::Area area, Qt::KeyboardModifiers modifiers = {})
    {
        drag(map(), map().screenPlace(area.first), map().screenPlace(area.last), modifiers);
    }
    std::vector<heist::TeamReport> trueTeams()
    {
        settle();
        return ask<heist::Referee>([](const auto& world) { return world.teamsOf(0); });
    }
    QString cardText(const QString& name)
    {
        QStringList texts;
        for (const QLabel* label : find<QFrame>(name).findChildren<QLabel*>())
            texts << label->text();
        return texts.join('\n');
    }
    void openPage(int index)
    {
        QTabBar& bar = *find<heist::ui::GangPanel>().tabBar();
        click(bar, bar.tabRect(index).center());
    }
    /// Of dexterity 100 and capacity 25; it comes selected.
    void makeTeam()
    {
        openPage(2);
        find<QSpinBox>("trainCount").setValue(25);
        find<QComboBox>("skills").setCurrentIndex(4);
        for (const QString& button : QStringList{"train", "makeTeam"}) {
            QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
            settle();
        }
    }
    /// Has a new scout find the banks of a small area without trying them, and come back.
    void scout(heist::Area area)
    {
        key(Qt::Key_E, Qt::ShiftModifier);
        dragOver(area);
        settle();
        for (int turn = 0; turn < 50 && !state().teams().empty(); ++turn)
            playTurns();
    }
};

} // namespace beetledeck::test
