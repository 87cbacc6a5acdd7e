#pragma once

#include <QImage>

#include <cstdint>

namespace beetledeck::jigsaw {

/// Paints a random landscape from the seed: sky, mountains, a lake and a village, with detail in every tile.
QImage paintScenery(QSize size, std::uint64_t seed);

} // namespace beetledeck::jigsaw
