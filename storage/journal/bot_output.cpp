#include "storage/journal/bot_output.h"

#include "base/bad_input.h"
#include "base/text.h"

#include <QObject>
#include <QRegularExpression>

#include <cmath>

namespace beetledeck {
namespace {

constexpr int longestLabel = 60;
constexpr int longestChartName = 24;
constexpr int longestShortPassword = 5;

Place readPlace(const QString& word)
{
    static const QRegularExpression form(R"(^(?:(\d{1,9})|(tile:)?(\d{1,9}),(\d{1,9}))$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch parts = form.match(word);
    if (!parts.hasMatch())
        throw BadInput(QObject::tr("'%1' is no place, such as 12, 40,52 or tile:3,4").arg(word));
    if (parts.hasCaptured(1))
        return {Place::Kind::Number, parts.captured(1).toInt()};
    return {parts.hasCaptured(2) ? Place::Kind::Tile : Place::Kind::Pair, parts.captured(3).toInt(),
            parts.captured(4).toInt()};
}

QString readColour(const QString& word)
{
    static const QRegularExpression form("^(#[0-9a-f]{6}|[a-z]{3,20})$");
    if (!form.match(word.toLower()).hasMatch())
        throw BadInput(QObject::tr("'%1' is no colour, such as red or #ff8800").arg(word));
    return word.toLower();
}

} // namespace

std::optional<Drawing> Drawing::read(const QString& line)
{
    const QStringList words = line.simplified().split(' ');
    const QString mark = words[0].toLower();
    if (mark == "@label")
        return Drawing{Kind::Label, readPlace(words.value(1)), {}, leftWhole(words.mid(2).join(' '), longestLabel)};
    if (mark == "@colour" || mark == "@color")
        return Drawing{Kind::Colour, readPlace(words.value(1)), {}, readColour(words.value(2))};
    if (mark == "@line") {
        return Drawing{Kind::Line, readPlace(words.value(1)), readPlace(words.value(2)),
                       words.size() > 3 ? readColour(words[3]) : QString()};
    }
    if (mark != "@chart")
        return std::nullopt;
    bool isNumber = false;
    const double value = words.value(2).toDouble(&isNumber);
    if (!isNumber || !std::isfinite(value) || words.size() > 3)
        throw BadInput(QObject::tr("@chart takes a name of one word, and a number"));
    return Drawing{.kind = Kind::Chart, .text = leftWhole(words[1], longestChartName), .value = value};
}

void RecentDrawings::add(int turn, const Drawing& drawing)
{
    if (drawing.kind == Drawing::Kind::Chart)
        return;
    m_linger = true;
    if (std::exchange(m_turn, turn) != turn)
        m_drawings.clear();
    if (std::ssize(m_drawings) < mostDrawingsInTurn)
        m_drawings.push_back(drawing);
}

std::vector<Drawing> RecentDrawings::shownIn(int turn) const
{
    return turn == m_turn || (m_linger && turn == m_turn + 1) ? m_drawings : std::vector<Drawing>();
}

QString withoutPassword(QString text, const QString& password)
{
    if (password.isEmpty() || !text.contains(password))
        return text;
    if (password.size() > longestShortPassword)
        return text.replace(password, "***");
    return text.replace(
        QRegularExpression(R"((?<![\p{L}\d]))" + QRegularExpression::escape(password) + R"((?![\p{L}\d]))"), "***");
}

} // namespace beetledeck
