#include "platform/terminal.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <tuple>

namespace beetledeck {
namespace {

HANDLE handleOf(std::FILE* stream)
{
    if (stream == stdout || stream == stderr)
        return ::GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as an integer
    return reinterpret_cast<HANDLE>(::_get_osfhandle(::_fileno(stream)));
}

bool isTerminal(HANDLE handle)
{
    DWORD mode = 0;
    return ::GetConsoleMode(handle, &mode);
}

} // namespace

void prepareOutput()
{
    if (!hasErrorOutput())
        ::AttachConsole(ATTACH_PARENT_PROCESS);
    ::_setmode(::_fileno(stdout), _O_BINARY);
}

bool hasErrorOutput()
{
    return ::GetFileType(handleOf(stderr)) != FILE_TYPE_UNKNOWN;
}

std::optional<QString> readPasswordFromTerminal(const QString& prompt)
{
    HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    DWORD mode = 0;
    if (!::GetConsoleMode(input, &mode))
        return std::nullopt;
    ::SetConsoleMode(input, mode & ~ENABLE_ECHO_INPUT);
    writeUnbuffered(stderr, prompt.toUtf8());
    QString password = readInputLine().value_or(QString());
    ::SetConsoleMode(input, mode);
    writeUnbuffered(stderr, "\n");
    return password;
}

std::optional<QString> readInputLine()
{
    HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    DWORD count = 0;
    QString line;
    // A terminal gives UTF-16, so that every letter arrives whatever its code page.
    if (isTerminal(input)) {
        for (wchar_t letter = 0; letter != L'\n' && ::ReadConsoleW(input, &letter, 1, &count, nullptr) && count == 1;)
            line += QChar(letter);
    } else {
        QByteArray bytes;
        for (char byte = 0; byte != '\n' && ::ReadFile(input, &byte, 1, &count, nullptr) && count == 1;)
            bytes += byte;
        line = QString::fromUtf8(bytes);
    }
    return line.isEmpty() ? std::nullopt : std::optional(line.remove('\r').remove('\n'));
}

bool writeUnbuffered(std::FILE* stream, QByteArrayView bytes)
{
    HANDLE output = handleOf(stream);
    DWORD count = 0;
    if (isTerminal(output)) {
        const std::wstring text = QString::fromUtf8(bytes).toStdWString();
        return ::WriteConsoleW(output, text.data(), static_cast<DWORD>(text.size()), &count, nullptr);
    }
    return ::WriteFile(output, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) &&
           count == bytes.size();
}

bool areOneFile(std::FILE* first, std::FILE* second)
{
    HANDLE one = handleOf(first);
    HANDLE other = handleOf(second);
    // A process has only one terminal.
    if (one == other || (isTerminal(one) && isTerminal(other)))
        return true;
    BY_HANDLE_FILE_INFORMATION files[2]{};
    const auto idOf = [](const auto& file) {
        return std::tie(file.dwVolumeSerialNumber, file.nFileIndexHigh, file.nFileIndexLow);
    };
    return ::GetFileType(one) == FILE_TYPE_DISK && ::GetFileInformationByHandle(one, &files[0]) &&
           ::GetFileInformationByHandle(other, &files[1]) && idOf(files[0]) == idOf(files[1]);
}

} // namespace beetledeck
