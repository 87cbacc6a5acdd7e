#pragma once

#include <QIODevice>
#include <QStringDecoder>

namespace beetledeck {

/// Takes the lines that a bot has printed on one channel. A long line comes in pieces, and an unfinished one stays
/// unread unless `toTheEnd`. Each channel needs a decoder of its own.
QStringList readBotLines(QIODevice& channel, QStringDecoder& decoder, const QByteArray& password, bool toTheEnd);

} // namespace beetledeck
