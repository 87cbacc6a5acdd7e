#include "widgets/hosting/scoreboard.h"

#include "client/model/frame.h"
#include "widgets/common/elided_label.h"
#include "widgets/common/segmented_buttons.h"
#include "widgets/common/truth_overlay.h"
#include "widgets/common/widget_makers.h"
#include "widgets/hosting/race_chart.h"
#include "widgets/hosting/ranking.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QStackedWidget>

namespace beetledeck {
namespace {

constexpr net::Seconds timeForAMap{12};
constexpr int millisecondsBetweenFrames = 200;

QStringList serverNames(const Broadcast& broadcast)
{
    QStringList names;
    for (const Broadcast::Server& server : broadcast.servers)
        names << server.kind.preset.name;
    return names;
}

} // namespace

Scoreboard::Scoreboard(const Broadcaster& source, net::Clock& clock, ViewMaker makeView)
    : m_broadcast(source.broadcast()), m_clock(clock), m_makeView(std::move(makeView)), m_title(new ElidedLabel),
      m_time(new QLabel), m_ranking(new Ranking), m_servers(new SegmentedButtons(serverNames(m_broadcast))),
      m_caption(new ElidedLabel), m_maps(new QStackedWidget), m_noMap(new QLabel), m_race(new RaceChart),
      m_views(m_broadcast.servers.size()), m_nextMap(clock.makeAlarm([this] {
          m_ranking->turnPage();
          advanceMap(m_holdsMap ? 0 : 1);
      })),
      m_hasEnded(m_broadcast.phase == Broadcast::Phase::Over)
{
    setWindowTitle(tr("Scoreboard: %1").arg(m_broadcast.title));
    m_title->setObjectName("headline");
    m_time->setObjectName("time");
    m_caption->setObjectName("caption");
    m_noMap->setAlignment(Qt::AlignCenter);
    m_noMap->setBackgroundRole(QPalette::Base);
    m_noMap->setForegroundRole(QPalette::PlaceholderText);
    m_noMap->setAutoFillBackground(true);
    m_maps->addWidget(m_noMap);
    m_maps->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    QBoxLayout* top = makeRow(nullptr, {{m_title, 1}, m_time});
    QBoxLayout* mapBar = makeRow(nullptr, {{m_caption, 1}, m_servers});
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 8, 16, 12);
    grid->setHorizontalSpacing(18);
    grid->addLayout(top, 0, 0, 1, 2);
    grid->addWidget(m_ranking, 1, 0, 3, 1);
    grid->addLayout(mapBar, 1, 1);
    grid->addWidget(m_maps, 2, 1);
    grid->addWidget(m_race, 3, 1);
    grid->setColumnStretch(0, 45);
    grid->setColumnStretch(1, 55);
    grid->setRowStretch(2, 70);
    grid->setRowStretch(3, 30);
    addKeys();
    // Otherwise the first server's button would have the focus, and its outline would show on the projector.
    setFocus();

    m_refreshDelay.setSingleShot(true);
    m_refreshDelay.callOnTimeout(this, &Scoreboard::refresh);
    connect(&source, &Broadcaster::changed, this, [this] {
        m_hasEnded |= m_broadcast.phase == Broadcast::Phase::Over;
        if (!m_refreshDelay.isActive())
            m_refreshDelay.start(millisecondsBetweenFrames);
    });
    connect(m_servers, &SegmentedButtons::chosen, this, &Scoreboard::showServer);
}

void Scoreboard::showEvent(QShowEvent* /*event*/)
{
    advanceMap(0);
}

void Scoreboard::resizeEvent(QResizeEvent* /*event*/)
{
    const auto size = [this](QWidget* label, double share, bool bold) {
        QFont scaled = font();
        scaled.setPixelSize(std::max(qRound(std::min<double>(height(), 0.6 * width()) * share), 11));
        scaled.setBold(bold);
        label->setFont(scaled);
    };
    size(m_title, 0.045, true);
    size(m_time, 0.045, true);
    size(m_caption, 0.022, false);
    size(m_noMap, 0.025, false);
}

void Scoreboard::addKeys()
{
    // Page Up and Page Down are the keys that a presentation remote sends.
    addAction(tr("Next map"), Qt::Key_PageDown, this, [this] { advanceMap(1); });
    addAction(tr("Previous map"), Qt::Key_PageUp, this, [this] { advanceMap(-1); });
    addAction(tr("Stay on this map, or go on"), Qt::Key_H, this, [this] {
        m_holdsMap = !m_holdsMap;
        advanceMap(0);
    });
    addAction(tr("Full screen"), Qt::Key_F11, this,
              [this] { window()->setWindowState(window()->windowState() ^ Qt::WindowFullScreen); });
    addAction(tr("Leave full screen"), Qt::Key_Escape, this, [this] { window()->showNormal(); });
    m_servers->setToolTip(tr("Page Up and Page Down change the map, and H stays on it. F11 is full screen."));
}

void Scoreboard::showServer(int index)
{
    m_servers->setCurrent(index);
    m_nextMap->start(timeForAMap);
    refresh();
}

void Scoreboard::advanceMap(int steps)
{
    const int count = static_cast<int>(m_views.size());
    showServer((m_servers->current() + steps + count) % count);
}

void Scoreboard::refresh()
{
    if (!isVisible())
        return;
    m_ranking->present(m_broadcast);
    m_race->present(m_broadcast);
    QStringList winners;
    for (const Ranking::Row& row : m_ranking->rows()) {
        if (m_broadcast.phase == Broadcast::Phase::Over && row.rank == 1 && row.total > 0)
            winners << row.name;
    }
    m_title->setLine(winners.isEmpty() ? m_broadcast.title
                                       : tr("%1: won by %2").arg(m_broadcast.title, winners.join(", ")));
    m_time->setText(clockText());
    if (m_broadcast.opens)
        m_refreshDelay.start(millisecondsBetweenFrames);

    const int index = m_servers->current();
    const Broadcast::Server& server = m_broadcast.servers[index];
    refreshMap(index);
    // Prepare the next map now, because a cave system takes a moment to lay out.
    if (const int next = (index + 1) % static_cast<int>(m_views.size()); !m_views[next])
        refreshMap(next);
    m_maps->setCurrentWidget(server.truth ? static_cast<QWidget*>(m_views[index]) : m_noMap);
    const int lag = m_broadcast.phase == Broadcast::Phase::Over ? 0 : m_broadcast.lag;
    m_noMap->setText(m_broadcast.isReplay ? QString()
                                          : tr("The map appears after %n turn(s)", nullptr, std::max(lag, 1)));
    QStringList caption{server.kind.task->title() + ' ' + server.kind.preset.name, tr("turn %L1").arg(server.turn)};
    if (lag > 0)
        caption << tr("%n turn(s) behind", nullptr, lag);
    if (m_holdsMap)
        caption << tr("held");
    m_caption->setLine(caption.join(" · "));
}

void Scoreboard::refreshMap(int index)
{
    const Broadcast::Server& server = m_broadcast.servers[index];
    if (!server.truth)
        return;
    GameView*& view = m_views[index];
    if (!view) {
        view = m_makeView(*server.kind.task);
        view->showMapAlone();
        m_maps->addWidget(view);
    }
    // Unless it is replaying, a view hides whatever would help a team that watches the scoreboard.
    if (m_hasEnded)
        view->setReplaying(true);
    TruthOverlay truthOverlay{server.truth};
    for (int team = 0; team < m_broadcast.teams.size(); ++team)
        truthOverlay.tags << teamTag(team);
    view->showTruth(truthOverlay);
    view->present(
        {{.turn = server.turn, .turnLength = net::Seconds(server.kind.preset.turnSeconds)}, server.truth->ground});
}

QString Scoreboard::clockText() const
{
    using enum Broadcast::Phase;
    if (m_broadcast.phase == Over)
        return tr("Final standings");
    const QString warmUp = m_broadcast.isWarmUp ? tr("Warm-up") + " · " : QString();
    if (m_broadcast.opens > m_clock.now())
        return warmUp + tr("Starts in %1").arg(formatDuration(*m_broadcast.opens - m_clock.now()));
    if (m_broadcast.phase == Waiting)
        return warmUp + tr("Starting soon");
    const QString time = m_broadcast.left ? tr("%1 left").arg(formatDuration(*m_broadcast.left))
                                          : tr("%1 played").arg(formatDuration(m_broadcast.played()));
    return m_broadcast.isReplay          ? tr("Replay · %1").arg(time)
           : m_broadcast.phase == Paused ? tr("Paused · %1").arg(time)
                                         : time;
}

} // namespace beetledeck
