#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace beetledeck::net {

/// Cuts a byte stream, split anywhere, into lines.
class LineReader {
public:
    explicit LineReader(std::size_t longestLine) : m_longestLine(longestLine) {}

    void append(std::string_view bytes);
    /// The next whole line, trimmed. Throws ProtocolError as soon as a line passes the limit.
    std::optional<std::string> next();

private:
    std::size_t m_longestLine;
    std::string m_buffer;
    std::size_t m_start = 0;
    std::size_t m_searched = 0;
};

} // namespace beetledeck::net
