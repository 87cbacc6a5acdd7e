#include "widgets/shell/overview/server_card.h"

#include "widgets/common/elided_label.h"
#include "widgets/common/marks.h"
#include "widgets/common/widget_makers.h"
#include "widgets/panels/standings_table.h"
#include "widgets/shell/indicators.h"
#include "widgets/shell/server_bar.h"

#include <QGridLayout>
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

TroubleLine::TroubleLine(ClientHandle& client, int lines)
    : m_badge(new HealthBadge), m_fix(namedButton("fix", tr("Fix")))
{
    m_badge->setFixedHeight(lines * fontMetrics().height() + gap::normal);
    m_fix->setToolTip(tr("Accept the plans that end this loss"));
    m_fix->setFixedWidth(fontMetrics().horizontalAdvance(m_fix->text()) + 3 * gap::normal);
    makeRow(this, {{m_badge, 1}, m_fix}, {.margins = QMargins(), .spacing = gap::tight});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(m_fix, &QAbstractButton::clicked, &client, [this, &client] {
        if (const std::optional<Loss>& loss = health().loss)
            client.order({{&acceptPlanVerb, loss->remedy}});
    });
}

void TroubleLine::present(const ServerHealth& health)
{
    m_badge->present(health);
    m_fix->setVisible(health.loss && !health.loss->remedy.empty());
}

const ServerHealth& TroubleLine::health() const
{
    return m_badge->health();
}

ServerCard::ServerCard(ClientHandle& client, const Practice* practice, ViewMaker makeView)
    : m_client(client), m_practice(practice), m_makeView(std::move(makeView)), m_grid(new QGridLayout(this)),
      m_rate(new QLabel), m_mode(makeModeMenu(client)), m_score(new ElidedLabel), m_trend(new Sparkline),
      m_trouble(new TroubleLine(client, 2))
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
    m_rate->setFont(boldFont(font(), textSize::heading));
    m_rate->setToolTip(tr("Points a turn, over the last 60 turns"));
    m_score->setObjectName("score-" + client.name());
    m_score->setForegroundRole(QPalette::PlaceholderText);
    m_trouble->setBackgroundRole(QPalette::Base);
    m_trouble->setAutoFillBackground(true);
    m_grid->setContentsMargins(gap::normal, gap::tight, gap::normal, gap::tight);
    m_grid->setSpacing(2);
    m_grid->addLayout(makeRow(nullptr, {{name, 1}, m_rate, m_mode}, {.spacing = gap::normal}), 0, 0);
    m_grid->addWidget(m_trouble, 1, 0, Qt::AlignBottom);
    m_grid->addLayout(makeRow(nullptr, {{m_score, 3}, {m_trend, 1}}), 2, 0);
    m_grid->setRowStretch(1, 1);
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
    m_trouble->setVisible(now.level >= ServerHealth::Level::Slipping);
    m_mode->setText(modeNames()[static_cast<int>(status.mode)]);
    m_rate->setText(tr("%L1 / turn").arg(history.rate(History::turnsInRate), 0, 'f', 1));
    QStringList parts{formatNumber(status.score, 0)};
    // In practice a pause is a way of playing, and the bar shows it.
    if (now.level == ServerHealth::Level::Resting && !(m_practice && status.paused && !isContestOver(status)))
        parts << now.text();
    if (m_practice)
        parts << rankText(*m_practice, m_client.name());
    parts.removeAll(QString());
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
        m_grid->addWidget(m_view, 1, 0);
        m_trouble->raise();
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
