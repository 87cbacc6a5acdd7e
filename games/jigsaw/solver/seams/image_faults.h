#pragma once

#include "base/bad_input.h"

#include <QSize>

// What the user is told if an image cannot be read.
namespace beetledeck::jigsaw {

BadInput notAPicture();
BadInput brokenJpeg(const QString& reason);
BadInput brokenPng(const QString& reason);
BadInput lackOfMemory(QSize size);

} // namespace beetledeck::jigsaw
