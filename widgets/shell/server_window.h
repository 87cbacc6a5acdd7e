#pragma once

#include "widgets/common/game_view.h"

namespace beetledeck {

class ClientHandle;
class Practice;
class ServerPane;

/// One server in a window of its own, for another screen.
class ServerWindow : public QWidget {
    Q_OBJECT

public:
    /// `practice` is null in a contest. It and the client must outlive the window.
    ServerWindow(ClientHandle& client, GameView* view, const Practice* practice);

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

private:
    ServerPane* m_pane;
};

} // namespace beetledeck
