#include "widgets/common/truth_overlay.h"

#include <QPainter>

#include <array>
#include <cmath>

namespace beetledeck {

QColor teamColour(int team)
{
    static constexpr std::array<QRgb, 10> first = {0x56b4e9, 0xff8a3d, 0xe85fb5, 0xf0e442, 0x2fc79b,
                                                   0xa98bff, 0xf0484f, 0xe8e8e8, 0x9ad14b, 0xc49a6c};
    if (team < std::ssize(first))
        return first[team];
    constexpr double goldenTurn = 0.381966;
    return QColor::fromHslF(static_cast<float>(std::fmod(team * goldenTurn, 1)), 0.75F, team % 2 == 0 ? 0.42F : 0.76F);
}

void drawTeamTag(QPainter& painter, QPointF centre, double radius, int team, const QString& tag)
{
    constexpr double leastRadiusForText = 6;
    const QColor colour = teamColour(team);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QColor(0, 0, 0, 190));
    painter.setBrush(colour);
    painter.drawEllipse(centre, radius, radius);
    if (radius >= leastRadiusForText) {
        QFont font = boldFont(painter.font());
        font.setPixelSize(qRound(radius * (tag.size() > 2 ? 0.85 : tag.size() > 1 ? 1.1 : 1.4)));
        painter.setFont(font);
        painter.setPen(inkOn(colour));
        painter.drawText(QRectF(centre, centre) + (QMarginsF() + 2 * radius), Qt::AlignCenter, tag);
    }
    painter.restore();
}

} // namespace beetledeck
