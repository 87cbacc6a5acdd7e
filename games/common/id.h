#pragma once

#include <compare>

namespace beetledeck {

/// A number that names one kind of thing, so that a cave cannot be passed for a thief.
template <class Tag>
struct Id {
    int value = 0;

    constexpr Id() = default;
    constexpr explicit Id(int number) : value(number) {}
    friend constexpr auto operator<=>(Id, Id) = default;
};

} // namespace beetledeck
