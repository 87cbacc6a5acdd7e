#include "games/common/raw_archive.h"

#include <cstring>
#include <stdexcept>

namespace beetledeck {

void RawArchive::transferBytes(void* data, qsizetype size)
{
    if (!m_reads) {
        m_bytes.append(static_cast<const char*>(data), size);
        return;
    }
    if (size > m_bytes.size() - m_position)
        throw std::runtime_error("a snapshot is cut short");
    std::memcpy(data, m_bytes.constData() + m_position, size);
    m_position += size;
}

std::size_t RawArchive::transferCount(std::size_t count)
{
    auto stored = static_cast<quint32>(count);
    transferBytes(&stored, sizeof stored);
    if (m_reads && stored > m_bytes.size() - m_position)
        throw std::runtime_error("a snapshot is cut short");
    return stored;
}

} // namespace beetledeck
