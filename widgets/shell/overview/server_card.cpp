#include "widgets/shell/overview/server_card.h"

#include "widgets/common/elided_label.h"
#include "widgets/common/marks.h"
#include "widgets/common/widget_makers.h"
#include "widgets/panels/standings_table.h"

namespace beetledeck {

ServerCard::ServerCard(ClientHandle& client, const Practice* practice, ViewMaker makeView)
    : m_client(client), m_practice(practice), m_makeView(std::move(makeView)), m_mapSlot(new QVBoxLayout),
      m_headline(new ElidedLabel), m_mode(new ModeButton(client)), m_score(new ElidedLabel), m_trend(new Sparkline),
      m_trouble(new TroubleLine(client))
{
    setObjectName("card-" + client.name());
    setAccessibleName(client.name());
    setToolTip(tr("A click opens this server; with Ctrl, in a window of its own"));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_headline->setObjectName("headline-" + client.name());
    m_headline->setFont(boldFont(font()));
    m_score->setObjectName("score-" + client.name());
    m_score->setForegroundRole(QPalette::PlaceholderText);
    makeColumn(this,
               {makeRow(nullptr, {{m_headline, 1}, m_mode}),
                {m_mapSlot, 1},
                m_trouble,
                makeRow(nullptr, {{m_score, 5}, {m_trend, 1}})},
               {.margins = QMargins(gap::normal, gap::tight + 2, gap::normal, gap::tight + 2), .spacing = gap::tight});
    connect(&client, &ClientHandle::updated, this, [this] { m_mapIsStale = true; });
    if (practice)
        connect(practice, &Practice::truthChanged, this,
                [this](const QString& server) { m_mapIsStale |= server == m_client.name(); });
}

void ServerCard::refreshFigures()
{
    const ClientStatus& status = m_client.frame().status;
    const History& history = m_client.history();
    const ServerHealth now = healthOf(status, history, *m_client.kind().task);
    if (now.level != health().level)
        update();
    m_trouble->present(now);
    m_mode->present(status.mode);
    QString headline = m_client.name() + ' ' + m_client.kind().task->title();
    QStringList parts{tr("Score %1").arg(formatNumber(status.score, 0)),
                      tr("%L1 a turn").arg(history.rate(History::turnsInRate), 0, 'f', 1)};
    if (m_practice && !m_practice->rivals(m_client.name()).empty()) {
        const Rank rank(*m_practice, m_client.name());
        headline += " · " + rank.gapText();
        if (rank.place > 1)
            parts.prepend(tr("Rank %1").arg(rank.place));
    } else {
        headline += " · " + parts.takeLast();
    }
    m_headline->setLine(headline);
    // In practice a pause is a way of playing, and the bar shows it.
    const bool isPracticePause = m_practice && status.paused && !isContestOver(status);
    if (now.level == ServerHealth::Level::Resting && !isPracticePause)
        parts << now.text();
    m_score->setLine(parts.join(" · "));
    m_trend->present(history);
}

bool ServerCard::refreshMap()
{
    if (!m_client.frame().snapshot || !std::exchange(m_mapIsStale, false))
        return false;
    if (!m_view) {
        m_view = m_makeView(*m_client.kind().task);
        m_view->showMapAlone();
        m_mapSlot->addWidget(m_view);
    }
    if (m_practice)
        m_view->showTruth(truthOverlayOf(*m_practice, m_client.name()));
    m_view->present(m_client.frame());
    return true;
}

void ServerCard::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme(palette());
    const QColor rims[] = {theme.ground, theme.ground, theme.warning, theme.danger};
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(theme.ground);
    painter.setPen(QPen(underMouse() || hasFocus() ? theme.ours : rims[static_cast<int>(health().level)], 2));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), gap::tight, gap::tight);
}

} // namespace beetledeck
