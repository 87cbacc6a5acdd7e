#pragma once

#include "games/common/raw_archive.h"

#include <QCborValue>

#include <functional>

// Describes what a released build wrote to a RawArchive, apart from today's structs, so that it can be read as fields.
namespace beetledeck::raw {

using Shape = std::function<QCborValue(RawArchive&)>;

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

/// Returns what StateArchive would have written. Throws std::runtime_error if the bytes run out.
QByteArray toFields(const Shape& shape, const QByteArray& rawBytes);

} // namespace beetledeck::raw
