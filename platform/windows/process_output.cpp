#include "platform/process_output.h"

#include "platform/windows/handle.h"

#include <QProcess>
#include <QUuid>

#include <system_error>

namespace beetledeck {

ProcessOutput::ProcessOutput(QProcess& process)
{
    constexpr DWORD capacity = 64 << 10;
    const QString name = R"(\\.\pipe\beetledeck-)" + QUuid::createUuid().toString(QUuid::Id128);
    const std::wstring nativeName = name.toStdWString();
    m_pipe = owned(::CreateNamedPipeW(nativeName.c_str(), PIPE_ACCESS_INBOUND | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                      PIPE_REJECT_REMOTE_CLIENTS, 1, 0, capacity, 0, nullptr));
    if (!m_pipe)
        throw std::system_error(static_cast<int>(::GetLastError()), std::system_category());
    process.setStandardOutputFile(name);
    m_unread.open(QIODevice::ReadOnly);
}

QIODevice& ProcessOutput::unread()
{
    DWORD count = 0;
    if (::PeekNamedPipe(m_pipe.get(), nullptr, 0, nullptr, &count, nullptr) && count > 0) {
        QByteArray fresh(count, 0);
        ::ReadFile(m_pipe.get(), fresh.data(), count, &count, nullptr);
        m_unread.buffer() = m_unread.readAll() + fresh.left(count);
        m_unread.seek(0);
    }
    return m_unread;
}

} // namespace beetledeck
