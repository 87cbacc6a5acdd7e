#include "widgets/shell/overview/overview.h"

#include "widgets/common/data_table.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/marks.h"
#include "widgets/common/theme.h"
#include "widgets/panels/standings_table.h"
#include "widgets/shell/dialogs/form_parts.h"
#include "widgets/shell/overview/server_card.h"

#include <QGridLayout>
#include <QGuiApplication>

#include <cmath>

namespace beetledeck {
namespace {

/// Only one map is redrawn at each tick, so that nine of them never delay a key or a click.
constexpr int millisecondsBetweenMaps = 50;
constexpr int millisecondsBetweenFigures = 250;

/// A server that fails loses all its points, so it comes before any loss that the pilot has measured.
auto urgencyOf(const ServerCard* card)
{
    const ServerHealth& health = card->health();
    return std::pair(health.level, health.loss ? health.loss->pointsPerTurn : 0);
}

} // namespace

Overview::Overview(ClientManager& manager, const ViewMaker& makeView)
    : m_manager(manager), m_standings(headingLabel({}, text_size::figure)), m_troubles(new ElidedLabel)
{
    m_standings->setObjectName("standings");
    m_troubles->setObjectName("troubles");
    m_troubles->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_troubles->setFont(boldFont(font()));
    makeColumn(this, {makeRow(nullptr, {m_standings, {m_troubles, 1}}), {makeCards(makeView), 4}, {makeAlerts(), 1}},
               {.margins = QMargins() + gap::normal, .spacing = gap::normal});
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
    if (m_manager.practice() && m_manager.practice()->options().rivals > 0)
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
    std::vector<ServerCard*> cards = m_cards;
    std::ranges::stable_sort(cards, std::greater(), urgencyOf);
    QStringList names;
    for (const ServerCard* card : cards) {
        if (card->health().level >= ServerHealth::Level::Slipping)
            names << card->accessibleName();
    }
    m_troubles->setLine(names.empty() ? tr("Nothing needs you now")
                                      : "⚠ " + tr("Where you are needed most: %1").arg(names.join(", ")));
    setTextColour(*m_troubles, names.empty() ? &Theme::faint : &Theme::warning);
}

void Overview::refreshStandings()
{
    const Practice& practice = *m_manager.practice();
    std::vector<Standing> totals(practice.options().rivals + 1);
    for (const ClientHandle* client : m_manager.clients()) {
        for (int team = 0; const Standing& standing : practice.standings(client->name()))
            totals[team++].score += standing.points;
    }
    QStringList lines;
    for (int team = 0; const Standing& total : totals)
        lines << practice.teamName(team++) + ": " + formatNumber(total.score, 0);
    lines << tr("On each server, 100 × the score / the mean of the three best scores");
    m_standings->setText(tr("Ranking points on all servers: %1").arg(Rank(totals).text()) +
                         (practice.paused() ? " · " + tr("paused") : QString()));
    m_standings->setToolTip(plainTip(lines.join('\n')));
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
