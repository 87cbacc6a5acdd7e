#pragma once

#include <QPalette>

namespace beetledeck {

enum class Shade { Dark, Light };

void applyShade(Shade shade);

/// The colours that mean something, right for a palette. The accents are told apart with any colour vision.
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

    /// A perceptual scale for 0 to 1 (viridis), whose low end is the one nearer to the ground.
    QColor heat(double level) const;
};

/// In the dark, an empty check box would otherwise vanish.
void tintCheckBoxes(const QWidget& parent);

QColor translucent(QColor colour, double opacity);
QColor mixed(const QColor& from, const QColor& to, double share);
/// Black or white, whichever reads better on the colour.
QColor inkOn(const QColor& colour);

} // namespace beetledeck
