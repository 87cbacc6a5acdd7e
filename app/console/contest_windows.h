#pragma once

#include "net/clock.h"

#include <QPointer>
#include <QWidget>

namespace beetledeck {

/// The windows of hosted and replayed contests. They stay open when the console is closed, and end with this object.
class ContestWindows : public QObject {
    Q_OBJECT

public:
    explicit ContestWindows(net::Clock& clock) : m_clock(clock) {}
    ~ContestWindows() override;

    /// Hosts a contest file, or replays the saved contest in a folder. Throws BadInput.
    void open(const QString& path);
    void showForm(QWidget& parent);
    void chooseReplay(QWidget& parent);

signals:
    void failed(const QString& reason);

private:
    net::Clock& m_clock;
    std::vector<QPointer<QWidget>> m_windows;
};

} // namespace beetledeck
