#pragma once

#include <QFont>
#include <QPalette>

namespace beetledeck {

enum class ColourScheme { Dark, Light };

void applyColourScheme(ColourScheme scheme);

/// The colours that carry a meaning, chosen to suit a palette. Colour-blind users can tell the accents apart.
struct Theme {
    explicit Theme(const QPalette& palette);

    bool dark;
    QColor ground; ///< behind a map
    QColor ink;
    QColor faint; ///< secondary text
    QColor line;
    QColor ours;
    QColor ghost; ///< what the pilot proposes or plans
    QColor good;
    QColor warning;
    QColor danger;
    QColor warningGround; ///< behind the text of a warning
};

/// The spacings, in pixels.
namespace gap {
inline constexpr int tight = 4;
inline constexpr int normal = 8;
} // namespace gap

/// The text sizes, as multiples of the application's font.
namespace text_size {
inline constexpr double body = 1;
inline constexpr double heading = 1.2;
inline constexpr double figure = 1.4;
} // namespace text_size

QFont boldFont(QFont font, double scale = text_size::body);

QColor translucent(QColor colour, double opacity);
QColor mixed(const QColor& from, const QColor& to, double share);
/// Black or white, whichever reads better on the colour.
QColor inkOn(const QColor& colour);

} // namespace beetledeck
