#pragma once

#include "client/model/server_health.h"
#include "widgets/common/theme.h"

#include <QWidget>

// Small read-outs of a client, shared by its tab and the overview.
namespace beetledeck {

/// The link's state, as a shape, a colour and a word.
class LinkBadge : public QWidget {
    Q_OBJECT

public:
    void present(const ClientStatus& status);
    /// While replaying, the badge says "Replay" instead of the link's state.
    void setReplaying(bool replaying);
    QString text() const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QString wordFor(net::LinkState state);

    net::LinkState m_state = net::LinkState::Closed;
    bool m_replaying = false;
    bool m_isOver = false;
};

/// Shows whether a client is scoring, by a shape and a colour, and gives the reason in words.
class HealthBadge : public QWidget {
    Q_OBJECT

public:
    HealthBadge();
    void present(const ServerHealth& health);
    const ServerHealth& health() const { return m_health; }

    static QColor colourOf(ServerHealth::Level level, const Theme& theme);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ServerHealth m_health;
};

/// A figure, with a thin bar under it.
class Meter : public QWidget {
    Q_OBJECT

public:
    /// The meter is made wide enough for `longestText`.
    explicit Meter(const QString& longestText);
    void present(double share, const QString& text);
    const QString& text() const { return m_text; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double m_share = 0;
    QString m_text;
};

/// The score rate of the last few hundred turns, drawn from zero up.
class Sparkline : public QWidget {
    Q_OBJECT

public:
    Sparkline();
    void present(const History& history);
    const std::vector<double>& rates() const { return m_rates; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<double> m_rates;
};

} // namespace beetledeck
