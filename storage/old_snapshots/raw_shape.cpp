#include "storage/old_snapshots/raw_shape.h"

#include <QCborArray>
#include <QCborMap>
#include <QtEndian>

namespace beetledeck::raw {
namespace {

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

} // namespace

Shape flag()
{
    return [](QByteArrayView& unread) { return takeFlag(unread, 1); };
}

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

Shape map(Shape value)
{
    return [value = std::move(value)](QByteArrayView& unread) {
        QCborArray entries;
        for (const QCborValue key : takeItems(unread, takeCount(unread), integer()))
            entries.append(QCborArray{key, value(unread)});
        return entries;
    };
}

Shape optional(Shape value, int alignment)
{
    return [value = std::move(value), alignment](QByteArrayView& unread) {
        const QCborValue taken = value(unread);
        return takeFlag(unread, alignment) ? taken : QCborValue(nullptr);
    };
}

Shape counted(Shape value)
{
    return [value = std::move(value)](QByteArrayView& unread) {
        return takeCount(unread) > 0 ? value(unread) : QCborValue(nullptr);
    };
}

} // namespace beetledeck::raw
