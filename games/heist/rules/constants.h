#pragma once

// The numbers that the rules fix for every city.
namespace beetledeck::heist {

inline constexpr int skillPoints = 5;
inline constexpr int highestSecurity = 100;
inline constexpr int highestGain = 5;
inline constexpr int highestLimit = 100;

} // namespace beetledeck::heist
