#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace beetledeck::jigsaw {

/// A list for each side, all in one block of memory.
template <class Item>
class SideLists {
public:
    /// `forEachItem(add)` must call `add(side, item)` for the same items both times that it is called.
    template <class ForEachItem>
    void fill(int sides, const ForEachItem& forEachItem)
    {
        m_starts.assign(sides + 2, 0);
        forEachItem([&](int side, const Item&) { ++m_starts[side + 2]; });
        std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
        m_items.resize(m_starts.back());
        forEachItem([&](int side, const Item& item) { m_items[m_starts[side + 1]++] = item; });
    }

    std::span<const Item> operator[](int side) const
    {
        return {m_items.data() + m_starts[side], m_items.data() + m_starts[side + 1]};
    }

private:
    std::vector<int> m_starts;
    std::vector<Item> m_items;
};

} // namespace beetledeck::jigsaw
