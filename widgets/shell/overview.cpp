#include "widgets/shell/overview.h"

#include "widgets/common/data_table.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/marks.h"
#include "widgets/common/segmented_buttons.h"
#include "widgets/common/widget_makers.h"
#include "widgets/panels/standings_table.h"
#include "widgets/shell/indicators.h"
#include "widgets/shell/journal_usage.h"
#include "widgets/shell/server_bar.h"

#include <QGridLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <cmath>

namespace beetledeck {
namespace {

QLabel* figureLabel(const QString& longest)
{
    auto* label = new QLabel;
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setFixedWidth(label->fontMetrics().horizontalAdvance(longest));
    return label;
}

} // namespace

Overview::Overview(ClientManager& manager) : m_manager(manager)
{
    auto* lower = new QHBoxLayout;
    if (manager.practice())
        lower->addWidget(makeStandings(), 1);
    lower->addWidget(makeAlerts(), 1);
    makeColumn(this, {{makeServerGrid(), 3}, {lower, 2}});

    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.setInterval(100);
    m_refreshDelay.callOnTimeout(this, &Overview::refresh);
    connect(&manager.alerts(), &AlertLog::changed, this, &Overview::refreshAlerts);
    refreshAlerts();
}

void Overview::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

QWidget* Overview::makeServerGrid()
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(12);
    grid->setVerticalSpacing(5);
    const QStringList titles = {tr("Server"), tr("State"), tr("Who drives"), tr("Mode"),  tr("Turn"),
                                tr("Score"),  tr("Rate"),  tr("Ping"),       tr("Calls"), tr("Recent rate")};
    for (int column = 0; column < titles.size(); ++column) {
        auto* title = new QLabel(titles[column]);
        title->setForegroundRole(QPalette::PlaceholderText);
        title->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        grid->addWidget(title, 0, column, column >= 4 && column <= 7 ? Qt::AlignRight : Qt::AlignLeft);
    }
    grid->setColumnStretch(1, 3);
    grid->setColumnStretch(grid->columnCount() - 1, 2);
    for (ClientHandle* client : m_manager.clients())
        addServerRow(*grid, *client);
    // If there are few servers, an empty row takes the spare space, so that theirs keep the usual height.
    constexpr int rowsThatFill = 7;
    grid->setRowStretch(grid->rowCount(), std::max<int>(rowsThatFill - std::ssize(m_manager.clients()), 0));

    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(page);
    return area;
}

void Overview::addServerRow(QGridLayout& grid, ClientHandle& client)
{
    auto* open = new QPushButton(client.name() + "  " + client.kind().task->title());
    auto* health = new HealthBadge;
    auto* driver = new QLabel;
    driver->setWordWrap(true);
    driver->setFixedWidth(driver->fontMetrics().horizontalAdvance(driverName(Driver::StandIn)) + 4);
    SegmentedButtons* mode = ServerBar::makeModeSwitch(client);
    QLabel* turn = figureLabel("88,888");
    QLabel* score = figureLabel("8,888,888.8");
    QLabel* rate = figureLabel("888.88");
    QLabel* ping = figureLabel("8,888 ms");
    auto* calls = new Meter("888/888");
    auto* sparkline = new Sparkline;
    open->setObjectName("open-" + client.name());
    health->setObjectName("health-" + client.name());
    driver->setObjectName("driver-" + client.name());
    rate->setObjectName("rate-" + client.name());
    ping->setObjectName("ping-" + client.name());
    ping->setToolTip(tr("The round trip to the server"));
    mode->setObjectName("mode-" + client.name());
    score->setObjectName("score-" + client.name());
    rate->setToolTip(tr("Points a turn, over the last 60 turns"));
    calls->setToolTip(tr("The calls used in this turn, and the server's limit"));

    const int row = grid.rowCount();
    int column = 0;
    for (QWidget* part :
         std::initializer_list<QWidget*>{open, health, driver, mode, turn, score, rate, ping, calls, sparkline})
        grid.addWidget(part, row, column++);
    grid.setRowStretch(row, 1);

    connect(open, &QPushButton::clicked, this, [this, &client] { emit serverOpened(client.name()); });
    connect(&client, &ClientHandle::updated, this, [this] {
        if (isVisible() && !m_refreshDelay.isActive())
            m_refreshDelay.start();
    });
    m_rowRefreshers.emplace_back([=, &client] {
        const ClientStatus& status = client.frame().status;
        health->present(healthOf(status, client.history()));
        driver->setText(driverName(status.driver));
        ping->setText(status.link == net::LinkState::Ready ? tr("%L1 ms").arg(qRound(1000 * status.roundTrip.count()))
                                                           : QString());
        mode->setCurrent(static_cast<int>(status.mode));
        turn->setText(formatNumber(status.turn));
        score->setText(formatNumber(status.score));
        rate->setText(QLocale().toString(client.history().rate(Sparkline::span), 'f', 2));
        calls->present(static_cast<double>(status.callsUsed) / status.callLimit,
                       QString("%1/%2").arg(status.callsUsed).arg(status.callLimit));
        sparkline->present(client.history());
    });
}

QWidget* Overview::makeStandings()
{
    std::vector<DataTable::Column> columns = {{tr("Team"), {}, true},
                                              {tr("Total"), tr("Ranking points on all servers")}};
    for (const ClientHandle* client : m_manager.clients())
        columns.push_back({client->name(), tr("100 × the score / the mean of the three best scores")});
    m_standings = new DataTable(columns);
    m_standings->setObjectName("standings");
    m_standings->sortByColumn(1, Qt::DescendingOrder);
    auto* box = new QGroupBox(tr("Standings, in ranking points"));
    makeColumn(box, {m_standings, new JournalUsage(m_manager)});
    return box;
}

QWidget* Overview::makeAlerts()
{
    m_alerts =
        new DataTable({{tr("Last seen"), {}, true}, {tr("Server")}, {tr("Count")}, {tr("What happened"), {}, true}});
    m_alerts->setObjectName("alerts");
    connect(m_alerts, &DataTable::keyActivated, this,
            [this](int key) { emit serverOpened(QString(m_manager.alerts().entries()[key].server)); });
    auto* advice = new ElidedLabel;
    advice->setForegroundRole(QPalette::PlaceholderText);
    advice->setLine(tr("A double click on an alert opens its server"));
    auto* clear = new QPushButton(tr("Clear"));
    connect(clear, &QPushButton::clicked, &m_manager.alerts(), &AlertLog::clear);
    auto* box = new QGroupBox(tr("Alerts"));
    auto* grid = new QGridLayout(box);
    grid->addWidget(m_alerts, 0, 0, 1, 2);
    grid->addWidget(advice, 1, 0);
    grid->addWidget(clear, 1, 1);
    grid->setColumnStretch(0, 1);
    return box;
}

void Overview::refresh()
{
    for (const auto& refreshRow : m_rowRefreshers)
        refreshRow();
    if (m_standings)
        refreshStandings();
}

void Overview::refreshStandings()
{
    DataTable::Cells cells;
    for (const ClientHandle* client : m_manager.clients()) {
        for (int team = 0; const Standing& standing : m_manager.practice()->standings(client->name())) {
            if (team == std::ssize(cells))
                cells.push_back({{static_cast<double>(team), StandingsTable::teamName(team)}, {}});
            cells[team][1].number += standing.points;
            cells[team++].push_back({std::round(standing.points)});
        }
    }
    for (std::vector<DataTable::Value>& row : cells)
        row[1].number = std::round(row[1].number);
    m_standings->setCells(std::move(cells));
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
    m_alerts->setCells(std::move(cells));
}

} // namespace beetledeck
