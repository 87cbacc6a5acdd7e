#pragma once

#include "engine/seat/history.h"

#include <QWidget>

// Small read-outs of a seat, shared by its tab and the overview.
namespace beetledeck {

/// The link's state, as a shape, a colour and a word.
class LinkBadge : public QWidget {
    Q_OBJECT

public:
    void present(const SeatStatus& status);
    QString text() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString wordFor(net::LinkState state);

    net::LinkState m_state = net::LinkState::Closed;
};

/// A bar with its figure written on it.
class Meter : public QWidget {
    Q_OBJECT

public:
    /// Wide enough for `longestText`.
    explicit Meter(const QString& longestText);
    void present(double share, const QString& text);
    const QString& text() const { return m_text; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_share = 0;
    QString m_text;
};

/// The score rate of the last few hundred turns.
class Sparkline : public QWidget {
    Q_OBJECT

public:
    Sparkline();
    void present(const History& history);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<double> m_rates;
};

} // namespace beetledeck
