#pragma once

#include "client/model/server_health.h"
#include "widgets/common/theme.h"

#include <QPushButton>

// Small read-outs of a client, shared by its tab and the overview.
namespace beetledeck {

class ClientHandle;
class ElidedLabel;

/// Shows a client's mode, and has a menu that changes it.
class ModeButton : public QPushButton {
    Q_OBJECT

public:
    explicit ModeButton(ClientHandle& client);
    void present(Mode mode) { setText(nameOf(mode)); }
    static QString nameOf(Mode mode);
};

/// What is amiss on a server, with a button if accepting a plan would mend it. It is hidden while nothing is.
class TroubleLine : public QWidget {
    Q_OBJECT

public:
    explicit TroubleLine(ClientHandle& client);
    void present(const ServerHealth& health);
    const ServerHealth& health() const { return m_health; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    ElidedLabel* m_text;
    QPushButton* m_fix;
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
