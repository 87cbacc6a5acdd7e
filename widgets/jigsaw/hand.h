#pragma once

#include "widgets/jigsaw/shown_board.h"

namespace beetledeck::jigsaw::ui {

struct Edge {
    LaidTile laid;
    Direction direction = Direction::Up;
};

/// The sides that touch no other of these tiles or spots.
std::vector<Edge> rimOf(const TableFragment& tiles);
std::vector<Edge> rimOf(const std::set<Spot>& spots);
TableFragment shifted(TableFragment tiles, Spot shift);

/// The tiles that the operator holds. Their spots count from the one by which they were grabbed.
class Hand {
public:
    enum class Source {
        Tray,
        Board, ///< proposals and pins: those that find no free cell are left out
        Table, ///< or dropped from it and not yet judged: it lands whole, unless a placed tile fixes its place
    };
    /// Where the tiles would go if the hand opened.
    struct Landing {
        enum class Place { Nowhere, Board, Table };

        Place place = Place::Nowhere;
        Spot grip;

        friend bool operator==(const Landing&, const Landing&) = default;
    };
    /// A place on the board, and how far to turn the hand for it.
    struct Home {
        Spot grip;
        int turns = 0;

        friend auto operator<=>(const Home&, const Home&) = default;
    };

    Hand() = default;
    Hand(Source source, TableFragment tiles);

    bool empty() const { return m_tiles.empty(); }
    Source source() const { return m_source; }
    const TableFragment& tiles() const { return m_tiles; }
    const std::vector<Edge>& rim() const { return m_rim; }
    void turn(int quarterTurns);

    /// At `anchor` or near it: within the board, clear of the table's tiles, and against a fragment that it fits.
    Landing landingAt(const Layout& layout, Spot anchor) const;
    /// Where most of its confirmed tiles lie. Empty if it has none.
    std::optional<Home> confirmedHome(const Layout& layout) const;
    /// The same, or else where the solver has most of its tiles.
    std::optional<Home> likeliestHome(const Layout& layout) const;

private:
    Landing landingOnBoard(const Layout& layout, Spot anchor) const;
    Landing landingOnTable(const Layout& layout, Spot anchor) const;
    /// The good seams that it would make, less the others.
    int seamBalance(const Layout& layout, Spot grip) const;

    Source m_source = Source::Tray;
    TableFragment m_tiles;
    std::vector<Edge> m_rim;
};

} // namespace beetledeck::jigsaw::ui
