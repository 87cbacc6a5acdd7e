#include "games/common/state_archive.h"

#include <stdexcept>

namespace beetledeck {

QByteArray StateArchive::bytes() const
{
    if (reads() || !m_fields)
        return m_bytes;
    return m_fields->toCborValue().toCbor(QCborValue::UseFloat);
}

QCborMap& StateArchive::fields()
{
    if (m_fields)
        return *m_fields;
    if (!reads())
        return m_fields.emplace();
    QCborParserError parsed;
    const QCborValue whole = QCborValue::fromCbor(m_bytes, &parsed);
    require(parsed.error == QCborError::NoError && whole.isMap());
    return m_fields.emplace(whole.toMap());
}

void StateArchive::require(bool condition)
{
    if (!condition)
        throw std::runtime_error("a snapshot is damaged");
}

} // namespace beetledeck
