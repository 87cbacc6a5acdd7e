#pragma once

#include <QCborValue>

#include <functional>

// Snapshots of layout 1 hold a state's members as they lay in memory. A Shape describes such bytes without reference to
// today's structs, and reads them as the named fields of layout 2. A list is its length and its items. A map is the
// list of its keys, followed by its values.
namespace beetledeck::raw {

/// Takes its value from the front of the bytes. Throws std::runtime_error if they run out.
using Shape = std::function<QCborValue(QByteArrayView& unread)>;

Shape flag();
Shape integer();
Shape single();
Shape real();
Shape text();
Shape bytes(int count);
Shape record(std::vector<std::pair<const char*, Shape>> fields);
Shape array(int count, Shape item);
Shape list(Shape item);
/// Its keys are integers.
Shape map(Shape value);
/// A plain value and its flag, which takes as many bytes as the value's alignment.
Shape optional(Shape value, int alignment = 4);
/// An optional whose value is not plain.
Shape counted(Shape value);
/// The last flag of a struct of integers.
Shape paddedFlag();

Shape roundupState();
Shape jigsawState();
Shape heistState();

} // namespace beetledeck::raw
