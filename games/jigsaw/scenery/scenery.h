#pragma once

#include <QImage>

#include <cstdint>

namespace beetledeck::jigsaw {

/// Paints a landscape of the seed's own: sky, mountains, a lake and a village, with detail in every tile.
QImage paintScenery(QSize size, std::uint64_t seed);

} // namespace beetledeck::jigsaw
