#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace beetledeck {

/// SplitMix64. The standard distributions differ between libraries; a seed must mean the same world everywhere.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    /// A generator that depends only on the seed and the key, for lazily made parts of a world.
    static Random keyed(std::uint64_t seed, std::uint64_t key)
    {
        return Random(Random(Random(seed).next() ^ key).next());
    }

    std::uint64_t next()
    {
        std::uint64_t mixed = m_state += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// From 0 to count - 1.
    int below(int count) { return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U); }
    /// Both ends included.
    int between(int least, int most) { return least + below(most - least + 1); }
    double real(double least = 0, double most = 1)
    {
        return least + (most - least) * static_cast<double>(next() >> 11U) * 0x1p-53;
    }
    bool chance(double probability) { return real() < probability; }

    template <class T>
    const T& pick(const std::vector<T>& items)
    {
        return items[below(static_cast<int>(items.size()))];
    }

    template <class T>
    void shuffle(std::vector<T>& items)
    {
        for (int left = static_cast<int>(items.size()); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    void archive(auto& archive) { archive.field("state", m_state); }

private:
    std::uint64_t m_state;
};

} // namespace beetledeck
