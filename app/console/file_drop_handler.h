#pragma once

#include <QObject>

namespace beetledeck {

class ConsoleTabs;
class ClientManager;
class AlertPresenter;

/// Handles files that are dropped on the console: a journal is opened, and a picture becomes the next puzzle.
class FileDropHandler : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of the tabs. The manager and the presenter must outlive it.
    FileDropHandler(ConsoleTabs& consoleTabs, ClientManager& manager, AlertPresenter& presenter);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takePicture(const QString& path);

    ConsoleTabs& m_consoleTabs;
    ClientManager& m_manager;
    AlertPresenter& m_alertPresenter;
};

} // namespace beetledeck
