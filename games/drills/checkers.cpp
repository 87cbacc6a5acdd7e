#include "games/drills/checkers.h"

#include "base/bad_input.h"

#include <QRegularExpression>

#include <algorithm>

namespace beetledeck::drills {
namespace {

std::optional<Square> ahead(Square square, int side, int steps)
{
    return squareAt(placeOf(square) + QPoint(side, -1) * steps);
}

/// Every chain of jumps that starts with `path` and goes on while it can. A man only moves up, so no square recurs.
void extendJumps(const Position& position, const Path& path, std::vector<Path>& found)
{
    bool goesOn = false;
    for (const int side : {-1, 1}) {
        const auto landing = ahead(path.back(), side, 2);
        if (landing && position.isEmpty(*landing) && position.black.contains(*ahead(path.back(), side, 1))) {
            Path longer = path;
            longer.push_back(*landing);
            extendJumps(position, longer, found);
            goesOn = true;
        }
    }
    if (!goesOn && path.size() > 1)
        found.push_back(path);
}

std::vector<Path> jumpsFrom(const Position& position, Square from)
{
    std::vector<Path> found;
    extendJumps(position, {from}, found);
    return found;
}

const char* whyIllegal(const Position& position, Square from, Square to)
{
    const QPoint way = placeOf(to) - placeOf(from);
    const int rows = -way.y();
    if (from == to)
        return QT_TRANSLATE_NOOP("QObject", "does not move");
    if (rows <= 0)
        return rows == 0 ? QT_TRANSLATE_NOOP("QObject", "sideways") : QT_TRANSLATE_NOOP("QObject", "backwards");
    if (!position.isEmpty(to))
        return QT_TRANSLATE_NOOP("QObject", "lands on a piece");
    if (std::ranges::any_of(jumpsFrom(position, from),
                            [&](const Path& path) { return std::ranges::count(path, to) > 0; }))
        return QT_TRANSLATE_NOOP("QObject", "stops early");
    if (rows <= 2 && std::abs(way.x()) == boardSide - rows)
        return QT_TRANSLATE_NOOP("QObject", "wraps around the board");
    if (rows > 2 || std::abs(way.x()) != rows)
        return QT_TRANSLATE_NOOP("QObject", "no step or chain of jumps leads there");
    if (rows == 1)
        return QT_TRANSLATE_NOOP("QObject", "a jump is compulsory");
    return position.white.contains(*ahead(from, way.x() / 2, 1)) ? QT_TRANSLATE_NOOP("QObject", "jumps its own side")
                                                                 : QT_TRANSLATE_NOOP("QObject", "jumps over nothing");
}

Square parseSquare(const QString& text)
{
    const int number = text.toInt();
    if (number < 1 || number > squareCount)
        throw BadInput(QObject::tr("'%1' is not a square: they are numbered from 1 to 32").arg(text.trimmed()));
    return Square(number);
}

} // namespace

QPoint placeOf(Square square)
{
    const int row = (square.value - 1) / 4;
    return {(square.value - 1) % 4 * 2 + (row + 1) % 2, row};
}

std::optional<Square> squareAt(QPoint place)
{
    const bool onBoard = place.x() >= 0 && place.x() < boardSide && place.y() >= 0 && place.y() < boardSide;
    return onBoard && (place.x() + place.y()) % 2 == 1 ? std::optional(Square(place.y() * 4 + place.x() / 2 + 1))
                                                       : std::nullopt;
}

std::vector<Path> legalMoves(const Position& position, Square from)
{
    if (std::ranges::any_of(position.white, [&](Square man) { return !jumpsFrom(position, man).empty(); }))
        return jumpsFrom(position, from);
    std::vector<Path> steps;
    for (const int side : {-1, 1}) {
        if (const auto next = ahead(from, side, 1); next && position.isEmpty(*next))
            steps.push_back({from, *next});
    }
    return steps;
}

QString Verdict::pathText() const
{
    QStringList numbers;
    for (const Square square : path)
        numbers << QString::number(square.value);
    return numbers.join('-');
}

Verdict judge(const Position& position, Square from, Square to)
{
    if (!position.white.contains(from))
        throw BadInput(QObject::tr("There is no white man on square %1").arg(from.value));
    for (const Path& path : legalMoves(position, from)) {
        if (path.back() == to)
            return {path};
    }
    return {{}, whyIllegal(position, from, to)};
}

Verdict judge(const Position& position, const Path& move)
{
    Verdict byEnds = judge(position, move.front(), move.back());
    if (move.size() == 2 || !byEnds.legal())
        return byEnds;
    if (std::ranges::count(legalMoves(position, move.front()), move) > 0)
        return {move};
    return {{}, QT_TRANSLATE_NOOP("QObject", "no chain of jumps goes that way")};
}

Position parsePosition(const QString& black, const QString& white)
{
    Position position;
    for (const auto& [list, men] : {std::pair(black, &position.black), std::pair(white, &position.white)}) {
        for (const QString& word : list.split(QRegularExpression("[,\\s]"), Qt::SkipEmptyParts)) {
            const Square square = parseSquare(word);
            if (!position.isEmpty(square))
                throw BadInput(QObject::tr("Square %1 is used twice").arg(square.value));
            men->insert(square);
        }
    }
    return position;
}

Path parsePath(const QString& move)
{
    const QStringList squares = move.split(QRegularExpression("[-xX]"));
    if (squares.size() < 2)
        throw BadInput(QObject::tr("A move names two squares or more, such as 17-3 or 17-10-3, not '%1'").arg(move));
    Path path;
    std::ranges::transform(squares, std::back_inserter(path), parseSquare);
    return path;
}

} // namespace beetledeck::drills
