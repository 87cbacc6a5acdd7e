#include "widgets/shell/overview/overview.h"

#include "widgets/common/data_table.h"
#include "widgets/common/theme.h"
#include "widgets/shell/dialogs/form_parts.h"
#include "widgets/shell/overview/server_card.h"

#include <QGridLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScrollArea>

#include <cmath>

namespace beetledeck {
namespace {

/// Only one map is redrawn at each tick, so that nine of them never delay a key or a click.
constexpr int millisecondsBetweenMaps = 50;
constexpr int millisecondsBetweenFigures = 250;

/// A server that fails loses all its points, so it comes before any loss that the pilot has measured.
auto urgencyOf(const TroubleLine* line)
{
    const ServerHealth& health = line->health();
    return std::pair(health.level, health.loss ? health.loss->pointsPerTurn : 0);
}

} // namespace

Overview::Overview(ClientManager& manager, const ViewMaker& makeView) : m_manager(manager)
{
    makeRow(this, {{makeColumn(nullptr, {{makeCards(makeView), 4}, {makeAlerts(), 1}}), 4}, {makeSideColumn(), 1}},
            {.margins = QMargins(gap::normal, gap::normal, gap::normal, gap::normal), .spacing = gap::normal});
    m_figureTicker.callOnTimeout(this, &Overview::refreshFigures);
    m_mapTicker.callOnTimeout(this, &Overview::refreshNextMap);
    connect(&manager.alerts(), &AlertLog::changed, this, &Overview::refreshAlerts);
    refreshAlerts();
}

void Overview::showEvent(QShowEvent* /*event*/)
{
    m_figureTicker.start(millisecondsBetweenFigures);
    m_mapTicker.start(millisecondsBetweenMaps);
    refreshFigures();
}

void Overview::hideEvent(QHideEvent* /*event*/)
{
    m_figureTicker.stop();
    m_mapTicker.stop();
}

QLayout* Overview::makeCards(const ViewMaker& makeView)
{
    const std::vector<ClientHandle*> clients = m_manager.clients();
    const int columns = static_cast<int>(std::ceil(std::sqrt(clients.size())));
    auto* grid = new QGridLayout;
    grid->setSpacing(gap::tight);
    for (int index = 0; ClientHandle * client : clients) {
        ServerCard* card = m_cards.emplace_back(new ServerCard(*client, m_manager.practice(), makeView));
        grid->addWidget(card, index / columns, index % columns);
        ++index;
        connect(card, &QAbstractButton::clicked, this, [this, name = client->name()] {
            if (QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
                emit windowRequested(name);
            else
                emit serverOpened(name);
        });
    }
    return grid;
}

QWidget* Overview::makeSideColumn()
{
    auto* page = new QWidget;
    m_allIsWell = faintLabel(tr("Nowhere. Nothing needs you now."));
    m_troubleList = makeColumn(page, {m_allIsWell}, {.margins = QMargins(), .spacing = gap::tight});
    for (ClientHandle* client : m_manager.clients())
        m_troubleList->addWidget(m_troubles.emplace_back(new TroubleLine(*client, 3)));
    m_troubleList->addStretch();
    auto* troubles = new QScrollArea;
    troubles->setObjectName("troubles");
    troubles->setFrameShape(QFrame::NoFrame);
    troubles->setFocusPolicy(Qt::NoFocus);
    troubles->setWidgetResizable(true);
    troubles->setWidget(page);

    auto* side = new QWidget;
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    side->setMinimumWidth(15 * fontMetrics().height());
    QBoxLayout* column = makeColumn(
        side, {headingLabel(tr("Where am I losing points?"), text_size::body), {troubles, 3}}, {.margins = QMargins()});
    if (m_manager.practice()) {
        m_standings =
            new DataTable({{tr("Team"), {}, true},
                           {tr("Points"), tr("On each server, 100 × the score / the mean of the three best scores")}});
        m_standings->setObjectName("standings");
        m_standings->sortByColumn(1, Qt::DescendingOrder);
        constexpr int mostTeamsInSight = 8;
        const int rows = std::min(m_manager.practice()->options().rivals + 1, mostTeamsInSight);
        m_standings->setFixedHeight(m_standings->horizontalHeader()->sizeHint().height() +
                                    rows * m_standings->verticalHeader()->defaultSectionSize() + 2);
        column->insertWidget(0, headingLabel(tr("Standings"), text_size::body));
        column->insertWidget(1, m_standings);
        column->insertSpacing(2, gap::normal);
    }
    return side;
}

QWidget* Overview::makeAlerts()
{
    m_alerts =
        new DataTable({{tr("Last seen"), {}, true}, {tr("Server")}, {tr("Count")}, {tr("What happened"), {}, true}});
    m_alerts->setObjectName("alerts");
    m_alerts->setToolTip(tr("A double click on an alert opens its server"));
    connect(m_alerts, &DataTable::keyActivated, this,
            [this](int key) { emit serverOpened(QString(m_manager.alerts().entries()[key].server)); });
    auto* box = new QWidget;
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    QBoxLayout* row = makeRow(box, {{m_alerts, 1}}, {.margins = QMargins()});
    row->setAlignment(addButton(row, "clearAlerts", tr("Clear"), &m_manager.alerts(), &AlertLog::clear), Qt::AlignTop);
    return box;
}

void Overview::refreshFigures()
{
    for (ServerCard* card : m_cards)
        card->refreshFigures();
    refreshTroubles();
    if (m_standings)
        refreshStandings();
}

void Overview::refreshNextMap()
{
    for (std::size_t tried = 0; tried < m_cards.size(); ++tried) {
        if (m_cards[m_nextMap++ % m_cards.size()]->refreshMap())
            return;
    }
}

void Overview::refreshTroubles()
{
    // While the pointer is on the list, its rows stay in their places.
    const bool standsStill = m_troubleList->parentWidget()->underMouse();
    std::vector<TroubleLine*> listed;
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        ServerHealth health = m_cards[index]->health();
        health.cause.prepend(m_cards[index]->accessibleName() + " · ");
        m_troubles[index]->present(health);
        if (health.level >= ServerHealth::Level::Slipping)
            listed.push_back(m_troubles[index]);
        if (!standsStill)
            m_troubles[index]->setVisible(health.level >= ServerHealth::Level::Slipping);
    }
    if (standsStill)
        return;
    m_allIsWell->setVisible(listed.empty());
    std::ranges::stable_sort(listed, std::greater(), urgencyOf);
    for (int place = 0; TroubleLine * line : listed) {
        if (m_troubleList->indexOf(line) != ++place)
            m_troubleList->insertWidget(place, line);
    }
}

void Overview::refreshStandings()
{
    DataTable::Cells cells;
    for (const ClientHandle* client : m_manager.clients()) {
        for (int team = 0; const Standing& standing : m_manager.practice()->standings(client->name())) {
            if (team == std::ssize(cells))
                cells.push_back({{static_cast<double>(team), m_manager.practice()->teamName(team)}, {}});
            cells[team++][1].number += standing.points;
        }
    }
    for (std::vector<DataTable::Value>& row : cells)
        row[1].number = std::round(row[1].number);
    m_standings->setCells(std::move(cells));
    m_standings->selectKeys({0});
}

void Overview::refreshAlerts()
{
    DataTable::Cells cells;
    for (const AlertLog::Entry& alert : m_manager.alerts().entries()) {
        cells.push_back({{static_cast<double>(alert.time.toMSecsSinceEpoch()), alert.time.toString("HH:mm:ss")},
                         {0, alert.server},
                         {static_cast<double>(alert.count)},
                         {0, alert.ended ? tr("Over: %1").arg(alert.latest.text) : alert.latest.text}});
    }
    m_alerts->parentWidget()->setVisible(!cells.empty());
    m_alerts->setCells(std::move(cells));
}

} // namespace beetledeck
