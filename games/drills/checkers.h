#pragma once

#include "games/common/id.h"

#include <QPoint>
#include <QString>

#include <optional>
#include <set>
#include <vector>

namespace beetledeck::drills {

/// A square's number, from 1 to 32, in the standard numbering of English draughts.
using Square = Id<struct SquareTag>;
inline constexpr int squareCount = 32;
inline constexpr int boardSide = 8;

/// Column and row, from 0 at the top left.
QPoint placeOf(Square square);
std::optional<Square> squareAt(QPoint place);

/// A board without kings. White is to move, up the board.
struct Position {
    std::set<Square> black;
    std::set<Square> white;

    bool isEmpty(Square square) const { return !black.contains(square) && !white.contains(square); }
};

using Path = std::vector<Square>;

/// Every legal move of the white man on the square.
std::vector<Path> legalMoves(const Position& position, Square from);

struct Verdict {
    Path path; ///< empty if the move is illegal
    /// Why the move is illegal, in English. It can be translated in the context "QObject".
    const char* reason = nullptr;

    bool legal() const { return !path.empty(); }
    QString pathText() const;
};

/// Throws BadInput if no white man is on `from`.
Verdict judge(const Position& position, Square from, Square to);
/// Judges a move of two squares or more, which may name the squares between its ends.
Verdict judge(const Position& position, const Path& move);

/// parsePosition() reads lists such as `7,14`, and parsePath() a move such as `17-3` or `17x10x3`. Both throw BadInput.
Position parsePosition(const QString& black, const QString& white);
Path parsePath(const QString& move);

} // namespace beetledeck::drills
