#include "net/wire/line_reader.h"

#include "net/wire/reply.h"
#include "net/wire/words.h"

#include <algorithm>

namespace beetledeck::net {

void LineReader::append(std::string_view bytes)
{
    m_buffer.erase(0, m_start);
    m_searched -= m_start;
    m_start = 0;
    m_buffer.append(bytes);
}

std::optional<std::string> LineReader::next()
{
    m_searched = std::min(m_buffer.find('\n', m_searched), m_buffer.size());
    if (m_searched - m_start > m_longestLine)
        throw ProtocolError("a line is longer than " + std::to_string(m_longestLine) + " bytes");
    if (m_searched == m_buffer.size())
        return std::nullopt;
    std::string line(trimmed(std::string_view(m_buffer).substr(m_start, m_searched - m_start)));
    m_start = ++m_searched;
    return line;
}

} // namespace beetledeck::net
