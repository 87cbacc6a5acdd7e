#pragma once

#include "games/jigsaw/solver/seams/shuffled_image.h"

// Reads JPEG files with libjpeg, which gives their coefficients. Where a file is broken, these throw BadInput.
namespace beetledeck::jigsaw {

/// Whether the file begins as a JPEG does.
bool isJpeg(std::span<const std::uint8_t> file);
/// The size in the header.
QSize jpegSize(std::span<const std::uint8_t> file);
/// Reads all the coefficients, to find out whether any are missing.
void checkJpeg(std::span<const std::uint8_t> file);
/// Gives restored pixels and their damage to an image that has its grid and its tile already. Throws Cancelled too.
void readJpeg(std::span<const std::uint8_t> file, ShuffledImage& image, Stage stage);

} // namespace beetledeck::jigsaw
