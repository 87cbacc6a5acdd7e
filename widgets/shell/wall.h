#pragma once

#include "session/client_manager.h"
#include "widgets/common/game_view.h"

namespace beetledeck {

/// Every server's map, live and small.
class Wall : public QWidget {
    Q_OBJECT

public:
    Wall(ClientManager& manager, const ViewMaker& makeView);

signals:
    void serverOpened(const QString& name);
    void windowRequested(const QString& name);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    class Tile;

    void refreshNext();

    std::vector<Tile*> m_tiles;
    std::size_t m_next = 0;
    QTimer m_ticker;
};

} // namespace beetledeck
