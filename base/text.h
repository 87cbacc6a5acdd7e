#pragma once

#include <QString>

namespace beetledeck {

/// Like QString::left(), but it never ends in the first half of a surrogate pair.
inline QString leftWhole(const QString& text, qsizetype most)
{
    return text.left(most < text.size() && text[most].isLowSurrogate() ? most - 1 : most);
}

} // namespace beetledeck
