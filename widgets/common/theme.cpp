#include "widgets/common/theme.h"

#include <QApplication>
#include <QToolTip>

#include <array>
#include <cmath>

namespace beetledeck {

void applyColourScheme(ColourScheme scheme)
{
    const bool dark = scheme == ColourScheme::Dark;
    const QColor window = dark ? 0x20252d : 0xeef0f3;
    const QColor base = dark ? 0x14181e : 0xffffff;
    const QColor text = dark ? 0xdde2e9 : 0x1c222b;
    QPalette palette(dark ? QColor(0x323a47) : QColor(0xdbe0e7), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(text, window, 0.6));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::AlternateBase, mixed(base, window, 0.45));
    palette.setColor(QPalette::PlaceholderText, mixed(text, base, 0.3));
    palette.setColor(QPalette::Highlight, QColor(0x1f6fb2));
    palette.setColor(QPalette::Link, dark ? QColor(0x56b4e9) : QColor(0x0072b2));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

Theme::Theme(const QPalette& palette)
    : dark(palette.color(QPalette::Active, QPalette::Base).lightness() < 128),
      ground(palette.color(QPalette::Active, QPalette::Base)), ink(palette.color(QPalette::Active, QPalette::Text)),
      faint(mixed(ink, ground, 0.3)), line(mixed(ink, ground, 0.72)), ours(dark ? 0x56b4e9 : 0x0072b2),
      ghost(dark ? 0xe79fcb : 0xa8437d), good(dark ? 0x2fc79b : 0x007a59), warning(dark ? 0xf0b429 : 0x8f5700),
      danger(dark ? 0xff7a45 : 0xc74a00), warningGround(mixed(ground, QColor(0xf0b429), 0.25))
{
}

QFont boldFont(QFont font, double scale)
{
    font.setBold(true);
    if (scale != 1)
        font.setPointSizeF(font.pointSizeF() * scale);
    return font;
}

QColor translucent(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto between = [&](int first, int second) { return qRound(std::lerp(first, second, share)); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QColor inkOn(const QColor& colour)
{
    return qGray(colour.rgb()) > 135 ? Qt::black : Qt::white;
}

} // namespace beetledeck
