#pragma once

#include "client/client_handle.h"

#include <QWidget>

class QLabel;

namespace beetledeck {

class ElidedLabel;
class LinkBadge;
class Meter;
class Practice;
class SegmentedButtons;

/// The names of the modes, in the order of their numbers.
QStringList modeNames();

/// One server's mode, link, turn, calls and score, in a row.
class ServerBar : public QWidget {
    Q_OBJECT

public:
    /// With a practice, the bar also gives our rank.
    explicit ServerBar(ClientHandle& client, const Practice* practice = nullptr);

    /// Shows a replayed turn instead of the live game. An empty status returns to the live game.
    void showPast(const std::optional<ClientStatus>& past);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void refreshCountdown();

    ClientHandle& m_client;
    const Practice* m_practice;
    bool m_hasRules;
    SegmentedButtons* m_mode;
    ElidedLabel* m_bot;
    LinkBadge* m_link;
    Meter* m_countdown;
    Meter* m_calls;
    QLabel* m_score;
    QLabel* m_gauge;
    ElidedLabel* m_rank;
    QTimer m_ticker;
    std::optional<ClientStatus> m_past;
};

} // namespace beetledeck
