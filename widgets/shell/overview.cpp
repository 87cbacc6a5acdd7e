#include "widgets/shell/overview.h"

#include "widgets/common/data_table.h"
#include "widgets/common/marks.h"
#include "widgets/common/segmented.h"
#include "widgets/shell/indicators.h"

#include <QGridLayout>
#include <QGroupBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

#include <numeric>

namespace beetledeck {
namespace {

std::vector<int> firstKeys(std::size_t count)
{
    std::vector<int> keys(count);
    std::iota(keys.begin(), keys.end(), 0);
    return keys;
}

QLabel* figureLabel()
{
    auto* label = new QLabel;
    label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    label->setFixedWidth(label->fontMetrics().horizontalAdvance("8,888,888.8"));
    return label;
}

} // namespace

Overview::Overview(Deck& deck) : m_deck(deck)
{
    auto* lower = new QHBoxLayout;
    if (deck.practice())
        lower->addWidget(makeStandings(), 1);
    lower->addWidget(makeAlerts(), 1);
    auto* column = new QVBoxLayout(this);
    column->addWidget(makeServerGrid(), 3);
    column->addLayout(lower, 2);

    m_delay.setSingleShot(true);
    m_delay.setInterval(100);
    m_delay.callOnTimeout(this, &Overview::refresh);
    connect(&deck, &Deck::alertsChanged, this, &Overview::refreshAlerts);
    refreshAlerts();
}

void Overview::showEvent(QShowEvent* /*event*/)
{
    refresh();
    m_deck.markAlertsSeen();
}

QWidget* Overview::makeServerGrid()
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(16);
    grid->setVerticalSpacing(5);
    const QStringList titles = {tr("Server"), tr("Link"), tr("Mode"),  tr("Turn"),
                                tr("Score"),  tr("Rate"), tr("Calls"), tr("Recent rate")};
    for (int column = 0; column < titles.size(); ++column) {
        auto* title = new QLabel(titles[column]);
        title->setForegroundRole(QPalette::PlaceholderText);
        title->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        grid->addWidget(title, 0, column, column >= 3 && column <= 5 ? Qt::AlignRight : Qt::AlignLeft);
    }
    for (SeatHandle* seat : m_deck.seats())
        addServerRow(*grid, *seat);

    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidgetResizable(true);
    area->setWidget(page);
    return area;
}

void Overview::addServerRow(QGridLayout& grid, SeatHandle& seat)
{
    auto* open = new QPushButton(seat.name() + "  " + seat.kind().task->title());
    auto* link = new LinkBadge;
    Segmented* mode = makeModeSwitch();
    QLabel* turn = figureLabel();
    QLabel* score = figureLabel();
    QLabel* rate = figureLabel();
    auto* calls = new Meter("888/888");
    auto* sparkline = new Sparkline;
    open->setObjectName("open-" + seat.name());
    mode->setObjectName("mode-" + seat.name());
    score->setObjectName("score-" + seat.name());
    rate->setToolTip(tr("Points a turn, over the last 60 turns"));
    calls->setToolTip(tr("The calls used in this turn, and the server's limit"));

    const int row = grid.rowCount();
    int column = 0;
    for (QWidget* part : std::initializer_list<QWidget*>{open, link, mode, turn, score, rate, calls, sparkline})
        grid.addWidget(part, row, column++);
    grid.setRowStretch(row, 1);

    connect(open, &QPushButton::clicked, this, [this, &seat] { emit serverOpened(seat.name()); });
    connect(mode, &Segmented::chosen, &seat, [&seat](int index) { seat.setMode(static_cast<Mode>(index)); });
    connect(&seat, &SeatHandle::updated, this, [this] {
        if (isVisible() && !m_delay.isActive())
            m_delay.start();
    });
    m_rowRefreshers.emplace_back([=, &seat] {
        const SeatStatus& status = seat.frame().status;
        link->present(status);
        mode->setCurrent(static_cast<int>(status.mode));
        turn->setText(formatNumber(status.turn));
        score->setText(formatNumber(status.score));
        rate->setText(QLocale().toString(seat.history().rate(60), 'f', 2));
        calls->present(static_cast<double>(status.callsUsed) / status.callLimit,
                       QString("%1/%2").arg(status.callsUsed).arg(status.callLimit));
        sparkline->present(seat.history());
    });
}

QWidget* Overview::makeStandings()
{
    std::vector<DataTable::Column> columns = {{tr("Team"), {}, true},
                                              {tr("Total"), tr("Ranking points on all servers")}};
    for (const SeatHandle* seat : m_deck.seats())
        columns.push_back({seat->name(), tr("100 × the score / the mean of the three best scores")});
    m_standings = new DataTable(columns);
    m_standings->setObjectName("standings");
    m_standings->sortByColumn(1, Qt::DescendingOrder);
    auto* box = new QGroupBox(tr("Standings, in ranking points"));
    (new QVBoxLayout(box))->addWidget(m_standings);
    return box;
}

QWidget* Overview::makeAlerts()
{
    m_alerts =
        new DataTable({{tr("Last seen"), {}, true}, {tr("Server")}, {tr("Count")}, {tr("What happened"), {}, true}});
    m_alerts->setObjectName("alerts");
    auto* clear = new QPushButton(tr("Clear"));
    connect(clear, &QPushButton::clicked, &m_deck, &Deck::clearAlerts);
    auto* box = new QGroupBox(tr("Alerts"));
    auto* column = new QVBoxLayout(box);
    column->addWidget(m_alerts);
    column->addWidget(clear, 0, Qt::AlignRight);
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
    std::vector<std::vector<Standing>> byServer;
    for (const SeatHandle* seat : m_deck.seats())
        byServer.push_back(m_deck.practice()->standings(seat->name()));
    m_standings->setRows(firstKeys(byServer.empty() ? 0 : byServer[0].size()),
                         [byServer](int team, int column) -> DataTable::Value {
                             if (column == 0)
                                 return {static_cast<double>(team), team == 0 ? tr("We") : tr("Rival %1").arg(team)};
                             double points = 0;
                             for (int server = 0; server < std::ssize(byServer); ++server)
                                 points += column == 1 || column == server + 2 ? byServer[server][team].points : 0;
                             return {std::round(points)};
                         });
}

void Overview::refreshAlerts()
{
    m_alerts->setRows(firstKeys(m_deck.alerts().size()), [alerts = m_deck.alerts()](int key, int column) {
        const Deck::AlertCount& alert = alerts[key];
        return std::array<DataTable::Value, 4>{
            {{static_cast<double>(alert.time.toMSecsSinceEpoch()), alert.time.toString("HH:mm:ss")},
             {0, alert.server},
             {static_cast<double>(alert.count)},
             {0, alert.latest.text}}}[column];
    });
}

} // namespace beetledeck
