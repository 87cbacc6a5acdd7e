#pragma once

#include "base/progress.h"

#include <QObject>
#include <QTemporaryDir>

#include <future>
#include <optional>

namespace beetledeck {

class ConsoleTabs;
class ClientManager;
class AlertPresenter;

/// Handles files that are dropped on the console: a journal is opened, and a picture, or the one that a folder of tiles
/// makes, becomes the next puzzle.
class FileDropHandler : public QObject {
    Q_OBJECT

public:
    /// It becomes a child of the tabs. The manager and the presenter must outlive it.
    FileDropHandler(ConsoleTabs& consoleTabs, ClientManager& manager, AlertPresenter& presenter);
    ~FileDropHandler() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void takePicture(const QString& path);
    void takeFolder(const QString& server, const QString& path);
    void stopSolving();

    ConsoleTabs& m_consoleTabs;
    ClientManager& m_manager;
    AlertPresenter& m_alertPresenter;
    std::optional<QTemporaryDir> m_solvedPictures;
    std::optional<Progress> m_progress; ///< of m_solving
    std::future<void> m_solving;
};

} // namespace beetledeck
