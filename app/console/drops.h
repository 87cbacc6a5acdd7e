#pragma once

#include <QObject>

namespace beetledeck {

class ConsoleTabs;
class ClientManager;
class AlertPresenter;

/// Takes the files that are dropped on a cockpit: a journal is opened, and a picture becomes the next puzzle.
class Drops : public QObject {
    Q_OBJECT

public:
    /// A child of the cockpit. The deck and the herald must outlive it.
    Drops(ConsoleTabs& consoleTabs, ClientManager& manager, AlertPresenter& presenter);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takePicture(const QString& path);

    ConsoleTabs& m_consoleTabs;
    ClientManager& m_manager;
    AlertPresenter& m_alertPresenter;
};

} // namespace beetledeck
