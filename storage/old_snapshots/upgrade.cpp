#include "storage/old_snapshots/upgrade.h"

#include <QCborArray>
#include <QCborMap>
#include <QtEndian>

#include <functional>

namespace beetledeck {
namespace {

// Snapshots of layout 1 hold a state's members as they lay in memory. A Shape describes such bytes without reference to
// today's structs, and reads them as the named fields of layout 2. A list is its length and its items. A map is the
// list of its keys, followed by its values.
namespace raw {

/// Takes its value from the front of the bytes. Throws std::runtime_error if they run out.
using Shape = std::function<QCborValue(QByteArrayView& unread)>;

QByteArray takeBytes(QByteArrayView& unread, qsizetype count)
{
    if (count > unread.size())
        throw std::runtime_error("a snapshot is cut short");
    return std::exchange(unread, unread.sliced(count)).first(count).toByteArray();
}

template <class Stored>
QCborValue takePlain(QByteArrayView& unread)
{
    return qFromUnaligned<Stored>(takeBytes(unread, sizeof(Stored)).constData());
}

int takeCount(QByteArrayView& unread)
{
    const qint64 count = takePlain<qint32>(unread).toInteger();
    if (count < 0 || count > unread.size())
        throw std::runtime_error("a snapshot is cut short");
    return static_cast<int>(count);
}

QCborArray takeItems(QByteArrayView& unread, int count, const Shape& item)
{
    QCborArray items;
    for (; count > 0; --count)
        items.append(item(unread));
    return items;
}

bool takeFlag(QByteArrayView& unread, int width)
{
    return takeBytes(unread, width).front() != 0;
}

Shape flag()
{
    return [](QByteArrayView& unread) { return takeFlag(unread, 1); };
}

/// The last flag of a struct of integers.
Shape paddedFlag()
{
    return [](QByteArrayView& unread) { return takeFlag(unread, sizeof(qint32)); };
}

Shape integer()
{
    return takePlain<qint32>;
}

Shape single()
{
    return takePlain<float>;
}

Shape real()
{
    return takePlain<double>;
}

Shape text()
{
    return [](QByteArrayView& unread) { return takeBytes(unread, takeCount(unread)); };
}

Shape bytes(int count)
{
    return [count](QByteArrayView& unread) { return takeBytes(unread, count); };
}

Shape record(std::vector<std::pair<const char*, Shape>> fields)
{
    return [fields = std::move(fields)](QByteArrayView& unread) {
        QCborMap values;
        for (const auto& [name, shape] : fields)
            values.insert(QLatin1String(name), shape(unread));
        return values;
    };
}

Shape array(int count, Shape item)
{
    return [count, item = std::move(item)](QByteArrayView& unread) { return takeItems(unread, count, item); };
}

Shape list(Shape item)
{
    return [item = std::move(item)](QByteArrayView& unread) { return takeItems(unread, takeCount(unread), item); };
}

/// Its keys are integers.
Shape map(Shape value)
{
    return [value = std::move(value)](QByteArrayView& unread) {
        QCborArray entries;
        for (const QCborValue key : takeItems(unread, takeCount(unread), integer()))
            entries.append(QCborArray{key, value(unread)});
        return entries;
    };
}

/// A plain value and its flag, which takes as many bytes as the value's alignment.
Shape optional(Shape value, int alignment = 4)
{
    return [value = std::move(value), alignment](QByteArrayView& unread) {
        const QCborValue taken = value(unread);
        return takeFlag(unread, alignment) ? taken : QCborValue(nullptr);
    };
}

/// An optional whose value is not plain.
Shape counted(Shape value)
{
    return [value = std::move(value)](QByteArrayView& unread) {
        return takeCount(unread) > 0 ? value(unread) : QCborValue(nullptr);
    };
}

Shape roundupState()
{
    const Shape tunnel = record({{"first", integer()}, {"second", integer()}});
    const Shape due = record({{"turn", flag()},
                              {"tunnels", flag()},
                              {"prices", flag()},
                              {"coors", flag()},
                              {"energy", flag()},
                              {"score", flag()}});
    const Shape prices = record({{"byKind", array(5, integer())}});
    const Shape counts = record({{"values", list(integer())}});
    const Shape reals = record({{"values", list(real())}});
    const Shape operations = list(record({{"kind", integer()}, {"cave", integer()}, {"other", integer()}}));
    const Shape move = record({{"operations", operations}, {"cage", optional(integer())}});
    return record({{"caves", integer()},
                   {"tunnels", list(tunnel)},
                   {"turn", integer()},
                   {"score", real()},
                   {"due", due},
                   {"reportedTurn", integer()},
                   {"prices", optional(prices)},
                   {"coors", counts},
                   {"averageCoors", reals},
                   {"forecast", reals},
                   {"rivalCageChance", reals},
                   {"refusedInTurn", counts},
                   {"observations", integer()},
                   {"energy", integer()},
                   {"cage", optional(integer())},
                   {"cageHeldFor", integer()},
                   {"operations", operations},
                   {"operatorOperations", operations},
                   {"unanswered", operations},
                   {"lastMove", counted(move)},
                   {"scoreLastTurn", optional(real(), 8)},
                   {"lastCatch", integer()},
                   {"lastExpectedCatch", real()}});
}

Shape jigsawState()
{
    const Shape due = record({{"turn", flag()}, {"info", flag()}, {"points", flag()}});
    const Shape grid = record({{"columns", integer()}, {"rows", integer()}});
    const Shape placement = record({{"tile", integer()}, {"cell", integer()}, {"turns", integer()}});
    const Shape confirmation =
        record({{"placement", placement}, {"turn", integer()}, {"teams", integer()}, {"ours", paddedFlag()}});
    const Shape pin = record({{"placement", placement}, {"group", integer()}});
    const Shape guess = record({{"placement", placement}, {"origin", integer()}});
    const Shape board = record({{"confirmed", list(confirmation)},
                                {"tileIndex", list(integer())},
                                {"cellIndex", list(integer())},
                                {"refuted", list(placement)},
                                {"rejected", list(placement)},
                                {"pins", list(pin)},
                                {"revision", integer()}});
    return record({{"turn", integer()},
                   {"score", real()},
                   {"due", due},
                   {"reportedTurn", integer()},
                   {"countsTurns", flag()},
                   {"phase", integer()},
                   {"roundName", text()},
                   {"grid", grid},
                   {"nextRoundName", text()},
                   {"board", board},
                   {"tilesLeft", integer()},
                   {"guesses", map(guess)},
                   {"readTurns", list(integer())},
                   {"oldestTurn", integer()},
                   {"verdicts", integer()},
                   {"hitRate", real()}});
}

Shape heistState()
{
    const Shape due =
        record({{"city", flag()}, {"teams", flag()}, {"thieves", flag()}, {"recruits", flag()}, {"score", flag()}});
    const Shape cell = record({{"row", integer()}, {"column", integer()}});
    const Shape area = record({{"first", cell}, {"last", cell}});
    const Shape city = record({{"rows", integer()}, {"columns", integer()}, {"nest", cell}});
    const Shape explored =
        record({{"blocks", integer()}, {"filled", map(bytes(512))}, {"blocksAcross", integer()}, {"count", integer()}});
    const Shape refill = record({{"gain", single()},
                                 {"limit", single()},
                                 {"rivalRate", single()},
                                 {"barren", single()},
                                 {"barrenRivalRate", single()}});
    const Shape security = record({{"needed", array(21, single())}});
    const Shape money = record({{"odds", array(84, single())}, {"mostSeen", integer()}, {"summary", refill}});
    const Shape bank = record({{"cell", cell},
                               {"leastSecurity", integer()},
                               {"mostSecurity", integer()},
                               {"lastVisit", integer()},
                               {"attempts", integer()},
                               {"takings", integer()},
                               {"lastRobbed", optional(integer())},
                               {"moneyLeft", integer()},
                               {"security", security},
                               {"money", money}});
    const Shape thief = record({{"dexterity", integer()}, {"team", optional(integer())}, {"held", paddedFlag()}});
    const Shape errand = record({{"kind", integer()}, {"target", cell}, {"area", area}, {"thenRelease", paddedFlag()}});
    const Shape team = record({{"id", integer()},
                               {"cell", cell},
                               {"loot", integer()},
                               {"members", integer()},
                               {"dexterity", integer()},
                               {"capacity", integer()},
                               {"step", optional(cell)},
                               {"triedRobbing", flag()},
                               {"trail", list(cell)},
                               {"held", flag()},
                               {"errand", optional(errand)}});
    return record({{"turn", integer()},
                   {"score", real()},
                   {"due", due},
                   {"city", optional(city)},
                   {"explored", explored},
                   {"banks", list(bank)},
                   {"recruits", integer()},
                   {"thieves", map(thief)},
                   {"teams", map(team)},
                   {"teamLimit", optional(integer())},
                   {"scoreTurn", optional(integer())},
                   {"income", real()}});
}

} // namespace raw

} // namespace

QByteArray upgradeSnapshot(qint64 layout, const QByteArray& bytes)
{
    QByteArrayView unread = bytes;
    // In the first release, each game stored a number that was made from the sizes of its structs.
    switch (layout) {
    case 1'389'405: return raw::roundupState()(unread).toCbor();
    case 1'488'500'613'425: return raw::jigsawState()(unread).toCbor();
    case 1'341'045'930'573: return raw::heistState()(unread).toCbor();
    case snapshotLayout: return bytes;
    default: return {};
    }
}

} // namespace beetledeck
