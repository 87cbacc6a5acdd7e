#pragma once

// The figures that the rules fix for every city.
namespace beetledeck::heist {

inline constexpr int skillPoints = 5;
inline constexpr int highestSecurity = 100;

} // namespace beetledeck::heist
