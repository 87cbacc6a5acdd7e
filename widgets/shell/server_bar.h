#pragma once

#include "client/client_handle.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace beetledeck {

class LinkBadge;
class Meter;
class SegmentedButtons;
class ElidedLabel;

/// A client's mode, link, turn countdown, calls and score, in one row.
class ServerBar : public QWidget {
    Q_OBJECT

public:
    explicit ServerBar(ClientHandle& client);

    /// Makes a switch that sets the client's mode, with its buttons in the order of Mode.
    static SegmentedButtons* makeModeSwitch(ClientHandle& client);
    /// Shows a replayed turn's figures instead of the live ones, until it is given none. Proposals cannot be accepted
    /// meanwhile, since the map does not show them.
    void showPast(const std::optional<ClientStatus>& past);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void refreshCountdown();

    ClientHandle& m_client;
    bool m_hasRules;
    SegmentedButtons* m_mode;
    QPushButton* m_accept;
    QAction* m_acceptKey = nullptr;
    ElidedLabel* m_bot;
    LinkBadge* m_link;
    Meter* m_countdown;
    Meter* m_calls;
    QLabel* m_score;
    QTimer m_ticker;
    std::optional<ClientStatus> m_past;
};

} // namespace beetledeck
