#pragma once

#include "engine/seat/handle.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace beetledeck {

class LinkBadge;
class Meter;
class Segmented;
class TextLine;

/// A seat's mode, link, turn countdown, calls and score, in one row.
class SeatBar : public QWidget {
    Q_OBJECT

public:
    explicit SeatBar(SeatHandle& seat);

    /// Proposals cannot be accepted while the map shows the past instead of them.
    void setReplaying(bool replaying);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void refreshCountdown();

    SeatHandle& m_seat;
    Segmented* m_mode;
    QPushButton* m_accept;
    TextLine* m_bot;
    LinkBadge* m_link;
    Meter* m_countdown;
    Meter* m_calls;
    QLabel* m_score;
    QTimer m_ticker;
    bool m_replaying = false;
};

} // namespace beetledeck
