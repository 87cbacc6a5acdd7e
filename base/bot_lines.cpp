#include "base/bot_lines.h"

namespace beetledeck {

QStringList readBotLines(QIODevice& channel, QStringDecoder& decoder, const QByteArray& password, bool toTheEnd)
{
    constexpr qint64 longestLine = 1000;
    const qint64 window = longestLine + password.size();
    QStringList lines;
    while (channel.canReadLine() || channel.bytesAvailable() > (toTheEnd ? 0 : window)) {
        // A long line is not cut inside the password, because the two halves would not be blanked out.
        const qint64 found =
            password.isEmpty()
                ? -1
                : channel.peek(window).indexOf(password, std::max<qint64>(longestLine - password.size(), 0));
        QString text = decoder.decode(channel.readLine(found < 0 ? longestLine : found + password.size() + 1));
        while (text.endsWith('\n') || text.endsWith('\r'))
            text.chop(1);
        lines << text;
    }
    return lines;
}

} // namespace beetledeck
