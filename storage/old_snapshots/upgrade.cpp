#include "storage/old_snapshots/upgrade.h"

#include "storage/old_snapshots/raw_shape.h"

namespace beetledeck {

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
