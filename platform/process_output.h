#pragma once

#include <QBuffer>

#include <memory>

class QProcess;

namespace beetledeck {

/// A process's standard output, without delay. On Windows, QProcess reads it on another thread, so a line could arrive
/// after something that the process sent later through a socket. There it gets a pipe of our own.
class ProcessOutput {
public:
    /// Make it before the process starts. Throws std::system_error if no pipe can be made.
    explicit ProcessOutput(QProcess& process);

    /// What has been written and is still unread. Call the process's waitForReadyRead() first.
    QIODevice& unread();

private:
#ifdef Q_OS_WIN
    std::shared_ptr<void> m_pipe;
    QBuffer m_unread;
#else
    QProcess& m_process;
#endif
};

} // namespace beetledeck
