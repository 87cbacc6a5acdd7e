#include "games/heist/bank.h"

#include <algorithm>

namespace beetledeck::heist {

void Bank::learn(int turn, int dexterity, std::optional<Haul> haul)
{
    lastVisit = turn;
    if (!haul) {
        leastSecurity = std::min(std::max(leastSecurity, dexterity + 1), highestSecurity);
        if (mostSecurity < leastSecurity)
            mostSecurity = highestSecurity;
        return;
    }
    mostSecurity = std::min(mostSecurity, dexterity);
    leastSecurity = std::min(leastSecurity, mostSecurity);
    const int found = haul->taken + haul->left;
    if (lastRobbed && turn > *lastRobbed && found < mostSeen)
        gain = (gain + std::max(found - moneyLeft, 0) / static_cast<double>(turn - *lastRobbed)) / 2;
    mostSeen = std::max(mostSeen, found);
    moneyLeft = haul->left;
    takings += haul->taken;
    lastRobbed = turn;
}

double Bank::moneyAt(int turn) const
{
    constexpr double typicalLimit = 50;
    return lastRobbed ? std::min<double>(mostSeen, moneyLeft + gain * (turn - *lastRobbed)) : typicalLimit;
}

} // namespace beetledeck::heist
