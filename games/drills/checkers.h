#pragma once

#include "games/common/id.h"

#include <QPoint>
#include <QString>

#include <optional>
#include <set>
#include <vector>

namespace beetledeck::drills {

/// 1 to 32, in the standard numbering of English draughts.
using Square = Id<struct SquareTag>;
inline constexpr int squareCount = 32;
inline constexpr int boardSide = 8;

/// Column and row, from 0 at the top left.
QPoint placeOf(Square square);
std::optional<Square> squareAt(QPoint place);

/// Only men; white is to move, up the board.
struct Position {
    std::set<Square> black;
    std::set<Square> white;

    bool isEmpty(Square square) const { return !black.contains(square) && !white.contains(square); }
};

using Path = std::vector<Square>;

/// Every legal move of the white man on the square.
std::vector<Path> legalMoves(const Position& position, Square from);

struct Verdict {
    Path path;                    ///< empty if the move is illegal
    const char* reason = nullptr; ///< then why: English, and translatable in the context "QObject"

    bool legal() const { return !path.empty(); }
    QString pathText() const;
};

/// Throws BadInput if no white man is on `from`.
Verdict judge(const Position& position, Square from, Square to);
/// The same for a move that may also name the squares between. It needs at least two.
Verdict judge(const Position& position, const Path& move);

/// Lists such as `7,14`, and a move such as `17-3` or `17x10x3`. These throw BadInput.
Position parsePosition(const QString& black, const QString& white);
Path parsePath(const QString& move);
/// Its first and last square.
std::pair<Square, Square> parseMove(const QString& move);

} // namespace beetledeck::drills
