#include "games/roundup/pilot/intent_notes.h"

#include <QCborArray>

#include <cmath>

// The notes are a CBOR array: the turn, then [cave, coors, turns] for each site, then [cave, chance, risk, trap] in
// per cent for each cave of note.
namespace beetledeck::roundup {

QByteArray writeIntent(const Intent& intent)
{
    // One more is kept, as the cave that the cage moves to is not shown as a site.
    const auto best = std::span(intent.sites).first(std::min(intent.sites.size(), Intent::sitesShown + 1));
    QCborArray sites;
    for (const auto& [cave, coors, turns] : best)
        sites.append(QCborArray{cave.value, qRound(coors), turns});
    QCborArray chances;
    // Rounding up could make a rival likely that was not.
    const auto percent = [](double chance) { return static_cast<int>(std::floor(100 * chance)); };
    for (int number = 1; number <= std::ssize(intent.cageChance.values()); ++number) {
        const Cave cave(number);
        if (intent.cageChance[cave] >= Intent::likely || std::ranges::count(best, cave, &Intent::Stay::cave) > 0)
            chances.append(QCborArray{number, percent(intent.cageChance[cave]), percent(intent.cageRisk[cave]),
                                      percent(intent.trapChance[cave])});
    }
    return QCborValue(QCborArray{intent.turn, sites, chances}).toCbor();
}

Intent readIntent(const QByteArray& notes, const CaveGraph& graph)
{
    const QCborArray parts = QCborValue::fromCbor(notes).toArray();
    if (parts.isEmpty())
        return {};
    const auto whole = [](const QCborValue& value) { return static_cast<int>(value.toInteger()); };
    Intent intent{.turn = whole(parts.at(0))};
    intent.cageChance = intent.cageRisk = intent.trapChance = PerCave<double>(graph.size());
    for (const QCborValue site : parts.at(1).toArray()) {
        if (const Cave cave(whole(site[0])); graph.contains(cave))
            intent.sites.push_back({cave, site[1].toDouble(), whole(site[2])});
    }
    for (const QCborValue chances : parts.at(2).toArray()) {
        if (const Cave cave(whole(chances[0])); graph.contains(cave)) {
            intent.cageChance[cave] = chances[1].toDouble() / 100;
            intent.cageRisk[cave] = chances[2].toDouble() / 100;
            intent.trapChance[cave] = chances[3].toDouble() / 100;
        }
    }
    return intent;
}

} // namespace beetledeck::roundup
