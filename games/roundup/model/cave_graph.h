#pragma once

#include "games/common/id.h"

#include <span>
#include <vector>

namespace beetledeck::roundup {

/// Caves are numbered from 1, as in the protocol.
using Cave = Id<struct CaveTag>;

inline constexpr int mostCaves = 100'000;
inline constexpr int mostTunnels = 500'000;
inline constexpr int mostCoors = 1'000'000;

struct Tunnel {
    Cave first;
    Cave second;

    friend bool operator==(Tunnel, Tunnel) = default;
    void archive(auto& archive) { archive.field("first", first).field("second", second); }
};

/// A value for each cave.
template <class T>
class PerCave {
public:
    PerCave() = default;
    explicit PerCave(int caves, const T& initial = {}) : m_values(caves, initial) {}

    T& operator[](Cave cave) { return m_values[cave.value - 1]; }
    const T& operator[](Cave cave) const { return m_values[cave.value - 1]; }
    const std::vector<T>& values() const { return m_values; }
    bool empty() const { return m_values.empty(); }
    void archive(auto& archive) { archive.field("values", m_values); }

private:
    std::vector<T> m_values;
};

class CaveGraph {
public:
    /// Every tunnel's ends must lie within 1..size.
    CaveGraph(int size, std::vector<Tunnel> tunnels);

    int size() const { return static_cast<int>(m_caves.size()); }
    const std::vector<Cave>& caves() const { return m_caves; }
    const std::vector<Tunnel>& tunnels() const { return m_tunnels; }
    std::span<const Cave> exits(Cave cave) const { return m_exits[cave]; }
    bool contains(Cave cave) const { return cave.value >= 1 && cave.value <= size(); }
    bool connects(Cave first, Cave second) const;
    /// The first of the caves with the most tunnels.
    Cave hub() const;

private:
    std::vector<Cave> m_caves;
    std::vector<Tunnel> m_tunnels;
    PerCave<std::vector<Cave>> m_exits;
};

} // namespace beetledeck::roundup
