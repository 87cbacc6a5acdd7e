#include "games/jigsaw/solver/seams/image_faults.h"

#include <QCoreApplication>

namespace beetledeck::jigsaw {
namespace {

struct ImageText {
    Q_DECLARE_TR_FUNCTIONS(ShuffledImage)
};

} // namespace

BadInput notAPicture()
{
    return BadInput(ImageText::tr("The file is not a JPEG or PNG image."));
}

BadInput brokenJpeg(const QString& reason)
{
    return BadInput(ImageText::tr("The JPEG is broken: %1.").arg(reason));
}

BadInput brokenPng(const QString& reason)
{
    return BadInput(ImageText::tr("The PNG is broken: %1.").arg(reason));
}

BadInput lackOfMemory(QSize size)
{
    return BadInput(
        ImageText::tr("There is not enough memory for an image of %1x%2 pixels.").arg(size.width()).arg(size.height()));
}

} // namespace beetledeck::jigsaw
