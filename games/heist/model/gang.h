#pragma once

#include "games/heist/model/geometry.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace beetledeck::heist {

struct Thief {
    int dexterity = 0;
    std::optional<TeamId> team;
    bool held = false; ///< trained or freed by the operator, so the pilot may not use it

    int capacity() const { return skillPoints - dexterity; }
    void archive(auto& archive) { archive.field("dexterity", dexterity).field("team", team).field("held", held); }
};

struct Skills {
    int dexterity = 0;
    int capacity = 0;

    int points() const { return dexterity + capacity; }
    friend bool operator==(Skills, Skills) = default;
    void archive(auto& archive) { archive.field("dexterity", dexterity).field("capacity", capacity); }
};

/// The number of thieves, each trained wholly in one skill, that it takes to have this many points of it.
constexpr int thievesFor(int points)
{
    return (std::max(points, 0) + skillPoints - 1) / skillPoints;
}

/// An order of the operator's that takes many turns.
struct Assignment {
    /// The numbers are stored in snapshots.
    enum class Kind { Go = 0, Raid = 1, Explore = 2, Tour = 3 };

    /// An order, and the turn in which it was accepted.
    struct Source {
        int turn = 0;
        std::string order;

        friend bool operator==(const Source&, const Source&) = default;
        void archive(auto& archive) { archive.field("turn", turn).field("order", order); }
    };

    /// What the assignment has achieved so far.
    struct Results {
        int taken = 0;
        int delivered = 0; ///< the coins that a tour has brought home
        int found = 0;     ///< the number of banks found
        bool robbed = false;
        bool tooSecure = false; ///< the team could not open the raid's bank, or any bank of the tour

        void archive(auto& archive)
        {
            archive.field("taken", taken).field("delivered", delivered).field("found", found);
            archive.field("robbed", robbed).field("foiled", tooSecure);
        }
    };

    Kind kind = Kind::Go;
    Cell target; ///< for Explore, the next cell to look at
    Area area;
    bool thenRelease = false; ///< hand the team back to the pilot at the end
    bool triesBanks = true;
    bool homeward = false;
    bool disbands = false;       ///< the team was made for this assignment, and is dismantled after it
    std::vector<Cell> stops;     ///< all the banks of a tour; otherwise the stops that are queued after the target
    int next = 0;                ///< the index of a tour's next stop
    int lapHaul = 0;             ///< the coins taken in the present lap of a tour
    std::vector<Source> sources; ///< the directive that began it, and those that queued stops
    Results results;

    void archive(auto& archive)
    {
        archive.field("kind", kind).field("target", target).field("area", area).field("thenRelease", thenRelease);
        archive.field("triesBanks", triesBanks).field("homeward", homeward).field("disbands", disbands);
        archive.field("stops", stops).field("next", next).field("lapHaul", lapHaul);
        archive.field("sources", sources).field("tally", results);
    }
};

struct Team {
    TeamId id;
    Cell cell;
    int loot = 0;
    int members = 0;
    int dexterity = 0;
    int capacity = 0;

    std::optional<Cell> step;  ///< the step that the server has accepted in this turn
    bool triedRobbing = false; ///< the team has tried to rob a bank in this turn
    std::vector<Cell> trail;   ///< the last cells it left, oldest first

    bool held = false; ///< the operator controls it, so the pilot leaves it alone
    std::optional<Assignment> assignment;

    int room() const { return capacity - loot; }
    void archive(auto& archive)
    {
        archive.field("id", id);
        archive.field("cell", cell);
        archive.field("loot", loot);
        archive.field("members", members);
        archive.field("dexterity", dexterity);
        archive.field("capacity", capacity);
        archive.field("step", step);
        archive.field("triedRobbing", triedRobbing);
        archive.field("trail", trail);
        archive.field("held", held);
        archive.field("errand", assignment);
    }
};

} // namespace beetledeck::heist
