#pragma once

#include "games/jigsaw/model/protocol.h"

namespace beetledeck::jigsaw {

/// The result of one turn's guess.
struct Verdict {
    /// The numbers are stored in journals.
    enum class Kind {
        Right = 0,
        Wrong = 1,
        Late = 2, ///< right, but placed in an earlier turn
    };

    Placement placement;
    Grid grid; ///< the grid of the round in which it was guessed
    Kind kind = Kind::Wrong;
    int teams = 1; ///< how many teams shared the point

    double points() const { return kind == Kind::Right ? 1.0 / std::max(teams, 1) : 0; }
    OrderResult result() const;
    void archive(auto& archive)
    {
        archive.field("placement", placement).field("grid", grid).field("kind", kind).field("teams", teams);
    }
};

/// Our results in one round.
struct RoundSummary {
    std::string name;
    int tiles = 0;
    int right = 0;
    int shared = 0; ///< how many of the right guesses shared their point
    int wrong = 0;
    double points = 0;

    void count(const Verdict& verdict);
    void archive(auto& archive)
    {
        archive.field("name", name).field("tiles", tiles).field("right", right).field("shared", shared);
        archive.field("wrong", wrong).field("points", points);
    }
};

} // namespace beetledeck::jigsaw
