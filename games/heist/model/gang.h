#pragma once

#include "games/heist/model/geometry.h"

#include <optional>
#include <vector>

namespace beetledeck::heist {

struct Thief {
    int dexterity = 0;
    std::optional<TeamId> team;
    bool held = false; ///< trained or freed by the operator, so not the pilot's to use

    int capacity() const { return skillPoints - dexterity; }
    void archive(auto& archive) { archive.field("dexterity", dexterity).field("team", team).field("held", held); }
};

/// An order of the operator's that takes many turns.
struct Errand {
    enum class Kind { Go, Raid, Explore };

    Kind kind = Kind::Go;
    Cell target; ///< for Explore, the next cell to look at
    Area area;
    bool thenRelease = false;

    void archive(auto& archive)
    {
        archive.field("kind", kind).field("target", target).field("area", area).field("thenRelease", thenRelease);
    }
};

struct Team {
    TeamId id;
    Cell cell;
    int loot = 0;
    int members = 0;
    int dexterity = 0;
    int capacity = 0;

    std::optional<Cell> step;  ///< accepted in this turn
    bool triedRobbing = false; ///< in this turn
    std::vector<Cell> trail;   ///< the last cells it left, oldest first

    bool held = false; ///< by the operator: the pilot leaves it alone
    std::optional<Errand> errand;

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
        archive.field("errand", errand);
    }
};

} // namespace beetledeck::heist
