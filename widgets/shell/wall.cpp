#include "widgets/shell/wall.h"

#include "widgets/common/marks.h"
#include "widgets/panels/standings_table.h"
#include "widgets/shell/indicators.h"

#include <QAbstractButton>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>

#include <cmath>

namespace beetledeck {
namespace {

/// Only one map is redrawn at each tick, so that nine of them never delay a key or a click.
constexpr int millisecondsBetweenTiles = 50;

} // namespace

class Wall::Tile : public QAbstractButton {
public:
    Tile(ClientHandle& client, const Practice* practice, ViewMaker makeView)
        : m_client(client), m_practice(practice), m_makeView(std::move(makeView))
    {
        setObjectName("wall-" + client.name());
        setAccessibleName(client.name());
        setToolTip(Wall::tr("A click opens this server; with Ctrl, in a window of its own"));
        setCursor(Qt::PointingHandCursor);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* name = new QLabel(client.name() + ' ' + client.kind().task->title());
        name->setTextFormat(Qt::PlainText);
        name->setFont(boldFont(font()));
        m_health->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_grid->setContentsMargins(3, 3, 3, 3);
        m_grid->setVerticalSpacing(2);
        name->setIndent(4);
        m_grid->addWidget(name, 0, 0);
        m_grid->addWidget(m_health, 0, 1);
        m_grid->addWidget(m_figures, 0, 2);
        m_grid->setRowStretch(1, 1);
        m_grid->setColumnStretch(1, 1);
        connect(&client, &ClientHandle::updated, this, [this] { m_stale = true; });
        if (practice)
            connect(practice, &Practice::truthChanged, this,
                    [this](const QString& server) { m_stale |= server == m_client.name(); });
    }

    /// Returns false if there was nothing new to show.
    bool refresh()
    {
        const Frame& frame = m_client.frame();
        if (!frame.snapshot || !std::exchange(m_stale, false))
            return false;
        if (!m_view) {
            m_view = m_makeView(*m_client.kind().task);
            m_view->showMapAlone();
            m_grid->addWidget(m_view, 1, 0, 1, 3);
        }
        if (m_practice)
            m_view->showTruth(truthOverlayOf(*m_practice, m_client.name()));
        m_view->present(frame);
        const ServerHealth health = healthOf(frame.status, m_client.history());
        if (health.level != m_health->health().level)
            update();
        m_health->present(health);
        m_figures->setText(
            QString("%1 · %2 ").arg(driverName(frame.status.driver), formatNumber(frame.status.score, 0)));
        return true;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme(palette());
        const ServerHealth::Level level = m_health->health().level;
        const bool pointedAt = underMouse() || hasFocus();
        const bool troubled = level >= ServerHealth::Level::Slipping;
        QPainter painter(this);
        painter.setPen(QPen(pointedAt  ? theme.ours
                            : troubled ? HealthBadge::colourOf(level, theme)
                                       : theme.line,
                            pointedAt || troubled ? 2 : 1));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }

private:
    ClientHandle& m_client;
    const Practice* m_practice;
    ViewMaker m_makeView;
    QGridLayout* m_grid = new QGridLayout(this);
    HealthBadge* m_health = new HealthBadge;
    QLabel* m_figures = new QLabel;
    GameView* m_view = nullptr; ///< made when first shown
    bool m_stale = true;
};

Wall::Wall(ClientManager& manager, const ViewMaker& makeView)
{
    const std::vector<ClientHandle*> clients = manager.clients();
    const int columns = static_cast<int>(std::ceil(std::sqrt(clients.size())));
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(4, 4, 4, 4);
    grid->setSpacing(4);
    for (ClientHandle* client : clients) {
        auto* tile = new Tile(*client, manager.practice(), makeView);
        const int index = static_cast<int>(m_tiles.size());
        grid->addWidget(tile, index / columns, index % columns);
        m_tiles.push_back(tile);
        connect(tile, &QAbstractButton::clicked, this, [this, name = client->name()] {
            if (QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
                emit windowRequested(name);
            else
                emit serverOpened(name);
        });
    }
    m_ticker.setInterval(millisecondsBetweenTiles);
    m_ticker.callOnTimeout(this, &Wall::refreshNext);
}

void Wall::showEvent(QShowEvent* /*event*/)
{
    m_ticker.start();
}

void Wall::hideEvent(QHideEvent* /*event*/)
{
    m_ticker.stop();
}

void Wall::refreshNext()
{
    for (std::size_t tried = 0; tried < m_tiles.size(); ++tried) {
        if (m_tiles[m_next++ % m_tiles.size()]->refresh())
            return;
    }
}

} // namespace beetledeck
