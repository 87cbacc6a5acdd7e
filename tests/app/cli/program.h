#pragma once

#include "tests/support/checks.h"
#include "tests/support/system.h"

#include <QProcess>
#include <QTemporaryDir>

namespace beetledeck::test {

/// A run of beetledeck-cli, in a folder of its own.
class Program {
public:
    explicit Program(const QString& arguments, const QString& password = {}, const QProcessEnvironment& variables = {})
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("BEETLEDECK_PASSWORD", password);
        environment.insert("XDG_DATA_HOME", m_folder.path());
        environment.insert("LOCALAPPDATA", m_folder.path());
        environment.insert("XDG_CONFIG_HOME", m_folder.path());
        environment.insert("LC_ALL", "C.UTF-8");
        environment.remove("LANGUAGE");
        environment.insert(variables);
        m_process.setProcessEnvironment(environment);
        m_process.setWorkingDirectory(m_folder.path());
        startStoppable(m_process, builtProgram("beetledeck-cli"), QProcess::splitCommand(arguments));
    }
    ~Program() { stop(); }
    Q_DISABLE_COPY_MOVE(Program)

    QString line()
    {
        eventually([&] { return m_process.canReadLine() || m_process.state() == QProcess::NotRunning; });
        return QString::fromUtf8(m_process.readLine()).trimmed();
    }
    /// From the next "listening on" line.
    quint16 port() { return line().section(':', -1).toUShort(); }

    /// The exit status; -1 for a crash.
    int finish()
    {
        m_process.closeWriteChannel();
        const bool ended = eventually([&] { return m_process.state() == QProcess::NotRunning; });
        return ended && m_process.exitStatus() == QProcess::NormalExit ? m_process.exitCode() : -1;
    }
    int stop()
    {
        askToStop(m_process);
        return finish();
    }

    QString output() { return QString::fromUtf8(m_process.readAllStandardOutput()); }
    QString errors() { return m_errors += QString::fromUtf8(m_process.readAllStandardError()); }
    QString folder() const { return m_folder.path(); }
    QProcess& process() { return m_process; }

private:
    QTemporaryDir m_folder;
    QProcess m_process;
    QString m_errors;
};

} // namespace beetledeck::test
