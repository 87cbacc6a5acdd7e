#include "games/common/raw_shape.h"

#include <QCborArray>
#include <QCborMap>

namespace beetledeck::raw {
namespace {

template <class Stored>
QCborValue takePlain(RawArchive& archive)
{
    Stored value{};
    archive.transferBytes(&value, sizeof value);
    return value;
}

QByteArray takeBytes(RawArchive& archive, qsizetype count)
{
    QByteArray taken(count, 0);
    archive.transferBytes(taken.data(), count);
    return taken;
}

int takeCount(RawArchive& archive)
{
    return static_cast<int>(archive.transferCount(0));
}

QCborArray takeItems(RawArchive& archive, int count, const Shape& item)
{
    QCborArray items;
    for (; count > 0; --count)
        items.append(item(archive));
    return items;
}

bool takeFlag(RawArchive& archive, int width)
{
    return takeBytes(archive, width).front() != 0;
}

} // namespace

Shape flag()
{
    return [](RawArchive& archive) { return takeFlag(archive, 1); };
}

Shape paddedFlag()
{
    return [](RawArchive& archive) { return takeFlag(archive, sizeof(qint32)); };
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
    return [](RawArchive& archive) { return takeBytes(archive, takeCount(archive)); };
}

Shape bytes(int count)
{
    return [count](RawArchive& archive) { return takeBytes(archive, count); };
}

Shape record(std::vector<std::pair<const char*, Shape>> fields)
{
    return [fields = std::move(fields)](RawArchive& archive) {
        QCborMap values;
        for (const auto& [name, shape] : fields)
            values.insert(QLatin1String(name), shape(archive));
        return values;
    };
}

Shape array(int count, Shape item)
{
    return [count, item = std::move(item)](RawArchive& archive) { return takeItems(archive, count, item); };
}

Shape list(Shape item)
{
    return [item = std::move(item)](RawArchive& archive) { return takeItems(archive, takeCount(archive), item); };
}

Shape map(Shape value)
{
    return [value = std::move(value)](RawArchive& archive) {
        QCborArray entries;
        for (const QCborValue key : takeItems(archive, takeCount(archive), integer()))
            entries.append(QCborArray{key, value(archive)});
        return entries;
    };
}

Shape optional(Shape value, int alignment)
{
    return [value = std::move(value), alignment](RawArchive& archive) {
        const QCborValue taken = value(archive);
        return takeFlag(archive, alignment) ? taken : QCborValue(nullptr);
    };
}

Shape counted(Shape value)
{
    return [value = std::move(value)](RawArchive& archive) {
        return takeCount(archive) > 0 ? value(archive) : QCborValue(nullptr);
    };
}

QByteArray toFields(const Shape& shape, const QByteArray& rawBytes)
{
    RawArchive archive(rawBytes);
    return shape(archive).toCbor();
}

} // namespace beetledeck::raw
