#include "client/bots/traffic_parser.h"

#include <QStringDecoder>
#include <QStringList>

namespace beetledeck {
namespace {

/// This limits only what is logged. The proxy forwards all the bytes.
constexpr qsizetype longestLoggedText = 64 << 10;
constexpr std::size_t mostOpenCommands = 1000;
constexpr int linesOfLogin = 2;
constexpr int linesOfGreeting = 3;

} // namespace

void TrafficParser::feedFromBot(const QByteArray& bytes)
{
    for (const QString& line : takeLines(m_fromBot, bytes)) {
        if (m_botLines < linesOfLogin) {
            m_password = line;
            ++m_botLines;
        } else if (!line.isEmpty()) {
            flush(false);
            m_open.push_back({line});
            if (m_open.size() > mostOpenCommands)
                report();
        }
    }
}

void TrafficParser::feedFromServer(const QByteArray& bytes)
{
    for (const QString& line : takeLines(m_fromServer, bytes)) {
        if (m_greetingLines >= linesOfGreeting)
            readServerLine(line);
        else if (!line.isEmpty() && ++m_greetingLines == linesOfGreeting && line != "OK")
            m_handlers.answered("LOGIN", withoutPassword(line, m_password));
    }
}

void TrafficParser::flush(bool all)
{
    while (!m_open.empty() && (all || (!m_isWaiting && m_open.size() == 1 && !m_open.front().answer.isEmpty())))
        report();
}

QStringList TrafficParser::takeLines(QByteArray& rest, const QByteArray& bytes)
{
    QList<QByteArray> pieces = bytes.split('\n');
    pieces.front().prepend(rest);
    rest = pieces.takeLast().left(longestLoggedText);
    QStringList lines;
    for (const QByteArray& piece : pieces) {
        // Unlike fromUtf8(), a decoder leaves out a last character that the cut has split.
        const QString line = QStringDecoder(QStringDecoder::Utf8).decode(piece.left(longestLoggedText));
        lines << line.trimmed();
    }
    return lines;
}

void TrafficParser::readServerLine(const QString& line)
{
    const bool isStatus = line == "OK" || line.startsWith("FAILED ");
    const bool wakes = m_isWaiting && line == "OK";
    if (isStatus && !wakes && m_open.size() > 1 && !m_open.front().answer.isEmpty())
        report();
    if (!m_open.empty() && (isStatus || !m_open.front().answer.isEmpty() || line.contains("WAITING"))) {
        QString& answer = m_open.front().answer;
        if (answer.size() < longestLoggedText)
            answer += answer.isEmpty() ? line : '\n' + line;
    }
    if (wakes) {
        m_isWaiting = false;
        if (!m_open.empty())
            report();
        m_handlers.waitEnded();
    } else if (const QString word = line.section(' ', 0, 0); word == "WAITING" || word == "FORCED_WAITING") {
        m_isWaiting = true;
        m_handlers.waitBegan();
    }
}

void TrafficParser::report()
{
    const OpenCommand done = m_open.front();
    m_open.pop_front();
    m_handlers.answered(withoutPassword(done.line, m_password), withoutPassword(done.answer, m_password));
}

} // namespace beetledeck
