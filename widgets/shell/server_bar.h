#pragma once

#include "client/client_handle.h"

#include <QWidget>

class QLabel;

namespace beetledeck {

class ElidedLabel;
class Meter;
class ModeButton;
class Practice;

/// One server's mode, score and turn, in a row. The link and the calls appear only when they matter.
class ServerBar : public QWidget {
    Q_OBJECT

public:
    /// With a practice, the bar also gives our rank. Without one it gives the time left, if that is known.
    explicit ServerBar(ClientHandle& client, const Practice* practice = nullptr);

    /// Shows a replayed turn instead of the live game. An empty status returns to the live game.
    void showPast(const std::optional<ClientStatus>& past);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void refreshCountdown();

    ClientHandle& m_client;
    const Practice* m_practice;
    bool m_hasRules;
    ModeButton* m_mode;
    ElidedLabel* m_bot;
    QLabel* m_link;
    Meter* m_countdown;
    Meter* m_calls;
    QLabel* m_score;
    ElidedLabel* m_rank;
    QTimer m_ticker;
    std::optional<ClientStatus> m_past;
};

} // namespace beetledeck
