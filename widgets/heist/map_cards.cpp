#include "widgets/heist/map_cards.h"

#include "widgets/common/widget_makers.h"
#include "widgets/heist/scene/city_texts.h"

#include <QLabel>
#include <QLayout>
#include <QPainter>
#include <QToolButton>

namespace beetledeck::heist::ui {

MapCard::MapCard(const char* name) : m_title(new QLabel), m_text(new QLabel)
{
    setObjectName(name);
    // A click on a card must not reach the map under it as an order.
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    setMinimumWidth(fontMetrics().averageCharWidth() * 30);
    m_title->setFont(boldFont(font()));
    for (QLabel* label : {m_title, m_text})
        label->setTextFormat(Qt::PlainText);
    makeColumn(this, {m_title, m_text}, {.margins = QMargins(10, 7, 10, 8), .spacing = 4});
    hide();
}

void MapCard::setTexts(const QString& title, const QStringList& lines)
{
    m_title->setText(title);
    m_text->setText(lines.join('\n'));
}

void MapCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Theme(palette()).line);
    painter.setBrush(translucent(palette().color(QPalette::Window), 0.93));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

void TeamCard::present(const CityScene& scene)
{
    constexpr int mostStopsListed = 5;
    setVisible(!scene.teams.empty());
    if (scene.teams.empty())
        return;
    const State& state = scene.state();
    if (scene.teams.size() > 1) {
        int loot = 0;
        int capacity = 0;
        for (const TeamId id : scene.teams) {
            loot += state.teams().at(id).loot;
            capacity += state.teams().at(id).capacity;
        }
        setTexts(tr("%n team(s)", nullptr, scene.teams.size()), {tr("Loot %1 of %2").arg(loot).arg(capacity)});
        return;
    }
    const Team& team = *scene.firstTeam();
    QStringList lines{tr("Loot %1 of %2, dexterity %3").arg(team.loot).arg(team.capacity).arg(team.dexterity),
                      activityText(team, *scene.snapshot)};
    const std::vector<Cell> stops = scene.stopsOf(team);
    Cell last = team.cell;
    int turns = 0;
    for (int index = 0; index < std::ssize(stops); ++index) {
        const Cell stop = stops[index];
        turns += distance(std::exchange(last, stop), stop);
        const QString name = stop == scene.city().nest ? tr("Nest")
                             : state.bankAt(stop)      ? tr("Bank %1, %2").arg(stop.row).arg(stop.column)
                                                       : QString("%1, %2").arg(stop.row).arg(stop.column);
        if (index < mostStopsListed - 1 || index + 1 == std::ssize(stops))
            lines << tr("%1. %2, in %n turn(s)", nullptr, turns).arg(index + 1).arg(name);
    }
    setTexts(tr("Team %1 (number %2)").arg(scene.names.at(team.id)).arg(team.id.value), lines);
}

WaitingCard::WaitingCard(QAction* cancel) : MapCard("waitingCard")
{
    auto* button = new QToolButton;
    button->setDefaultAction(cancel);
    layout()->addWidget(button);
}

void WaitingCard::present(const State& state)
{
    if (state.jobs().empty()) {
        hide();
        return;
    }
    const int lacking = ThiefPool(state.thieves(), state.recruits()).lacking(state.jobs().front().skills);
    // A job that has all it needs is gone within the turn, and a card for it would only flicker.
    setVisible(lacking > 0 || !state.hasTeamSlot());
    setTexts(tr("%n job(s) waiting", nullptr, state.jobs().size()),
             {lacking > 0 ? tr("The next needs %n more recruit(s)", nullptr, lacking)
                          : tr("The gang has as many teams as it may")});
}

} // namespace beetledeck::heist::ui
