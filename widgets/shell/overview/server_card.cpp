#include "widgets/shell/overview/server_card.h"

#include "widgets/common/elided_label.h"
#include "widgets/common/marks.h"
#include "widgets/common/widget_makers.h"
#include "widgets/panels/standings_table.h"
#include "widgets/shell/indicators.h"
#include "widgets/shell/server_bar.h"

#include <QMenu>

namespace beetledeck {
namespace {

QAbstractButton* makeModeMenu(ClientHandle& client)
{
    QPushButton* button = namedButton(qPrintable("mode-" + client.name()), {});
    button->setMenu(new QMenu(button));
    for (int mode = 0; const QString& name : modeNames())
        button->menu()->addAction(name, &client, [&client, mode = mode++] { client.setMode(static_cast<Mode>(mode)); });
    button->setEnabled(client.kind().task->hasRules());
    return button;
}

} // namespace

ServerCard::ServerCard(ClientHandle& client, const Practice* practice, ViewMaker makeView)
    : m_client(client), m_practice(practice), m_makeView(std::move(makeView)), m_mapSlot(new QVBoxLayout),
      m_headline(new ElidedLabel), m_mode(makeModeMenu(client)), m_figures(new QWidget), m_score(new ElidedLabel),
      m_trend(new Sparkline), m_trouble(new TroubleLine(client, 1))
{
    setObjectName("card-" + client.name());
    setAccessibleName(client.name());
    setToolTip(tr("A click opens this server; with Ctrl, in a window of its own"));
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* name = new ElidedLabel;
    name->setLine(client.name() + ' ' + client.kind().task->title());
    name->setFont(boldFont(font()));
    name->setMinimumWidth(name->fontMetrics().horizontalAdvance(client.name() + "…"));
    m_headline->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_headline->setObjectName("headline-" + client.name());
    m_headline->setFont(boldFont(font()));
    m_score->setObjectName("score-" + client.name());
    // The trouble takes the figures' place, and the map keeps its size.
    m_figures->setFixedHeight(m_trouble->sizeHint().height());
    makeRow(m_figures, {{m_score, 3}, {m_trend, 1}, {m_trouble, 5}}, {.margins = QMargins()});
    makeColumn(
        this,
        {makeRow(nullptr, {{name, 3}, {m_headline, 4}, m_mode}, {.spacing = gap::normal}), {m_mapSlot, 1}, m_figures},
        {.margins = QMargins(gap::normal, gap::tight, gap::normal, gap::tight), .spacing = 2});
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
    m_health = now;
    // The card has room for only a few words. The list beside the cards has the whole sentence.
    const bool isTroubled = now.level >= ServerHealth::Level::Slipping;
    m_trouble->present({now.level, now.cause, {}, now.loss});
    m_trouble->setVisible(isTroubled);
    m_trend->setVisible(!isTroubled);
    m_score->setVisible(!isTroubled);
    m_mode->setText(modeNames()[static_cast<int>(status.mode)]);
    QStringList parts{tr("Score %1").arg(formatNumber(status.score, 0)),
                      tr("%L1 a turn").arg(history.rate(History::turnsInRate), 0, 'f', 1)};
    if (m_practice && !m_practice->rivals(m_client.name()).empty()) {
        const Rank rank(*m_practice, m_client.name());
        m_headline->setText(rank.briefText());
        m_headline->setToolTip(rank.text());
    } else {
        m_headline->setText(parts.takeLast());
    }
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
    const bool isPointedAt = underMouse() || hasFocus();
    const bool isTroubled = health().level >= ServerHealth::Level::Slipping;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(theme.ground);
    painter.setPen(QPen(isPointedAt  ? theme.ours
                        : isTroubled ? HealthBadge::colourOf(health().level, theme)
                                     : theme.ground,
                        2));
    painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), gap::tight, gap::tight);
}

} // namespace beetledeck
