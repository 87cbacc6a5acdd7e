#include "platform/process_output.h"

#include <QProcess>

namespace beetledeck {

ProcessOutput::ProcessOutput(QProcess& process) : m_process(process) {}

QIODevice& ProcessOutput::unread()
{
    m_process.setReadChannel(QProcess::StandardOutput);
    return m_process;
}

} // namespace beetledeck
