#include "widgets/roundup/tunnel_layer.h"

namespace beetledeck::roundup::ui {
namespace {

constexpr double smoothLinePixels = 150'000;

} // namespace

TunnelLayer::TunnelLayer(const CaveGraph& graph, const PerCave<QPointF>& places)
{
    m_tunnels.reserve(graph.tunnels().size());
    for (const Tunnel& tunnel : graph.tunnels())
        m_tunnels.emplace_back(places[tunnel.first], places[tunnel.second]);
}

const QPixmap& TunnelLayer::pictureFor(const Canvas& canvas, const Theme& theme)
{
    const double ratio = canvas.devicePixelRatioF();
    const QPointF moved = (m_corner - canvas.toWorld({})) * m_scale;
    if (m_picture.size() != canvas.size() * ratio || m_scale != canvas.scale() * ratio || m_ground != theme.ground ||
        moved.manhattanLength() > m_picture.height()) {
        drawAll(canvas, theme);
    } else if (const QPoint shift = moved.toPoint(); !shift.isNull()) {
        QRegion bared;
        m_picture.scroll(shift.x(), shift.y(), m_picture.rect(), &bared);
        m_corner -= QPointF(shift) / m_scale;
        for (const QRect& strip : bared)
            draw(strip, theme);
    }
    return m_picture;
}

void TunnelLayer::drawAll(const Canvas& canvas, const Theme& theme)
{
    m_picture = QPixmap(canvas.size() * canvas.devicePixelRatioF());
    m_corner = canvas.toWorld({});
    m_scale = canvas.scale() * canvas.devicePixelRatioF();
    m_ground = theme.ground;
    double pixels = 0;
    for (const QLineF& line : linesThrough(m_picture.rect()))
        pixels += std::max(std::abs(line.dx()), std::abs(line.dy()));
    m_thicket = pixels > smoothLinePixels * canvas.devicePixelRatioF();
    draw(m_picture.rect(), theme);
}

void TunnelLayer::draw(const QRect& area, const Theme& theme)
{
    // Qt walks a line across the whole device whatever the clip, so the strip is a device of its own.
    QImage strip(area.size(), QImage::Format_RGB32);
    strip.fill(theme.ground);
    QPainter painter(&strip);
    // A thicket of tunnels is drawn fainter, and without the smoothing that would cost the frame rate.
    painter.setRenderHint(QPainter::Antialiasing, !m_thicket);
    painter.setPen(QPen(m_thicket ? mixed(theme.line, theme.ground, 0.5) : mixed(theme.line, theme.faint, 0.25), 0));
    painter.drawLines(linesThrough(area));
    painter.end();
    QPainter(&m_picture).drawImage(area.topLeft(), strip);
}

/// Relative to the area's top left. Some only pass near it.
QList<QLineF> TunnelLayer::linesThrough(const QRect& area) const
{
    const QRectF window(QPointF(), area.size());
    const auto placed = [&](QPointF world) { return (world - m_corner) * m_scale - area.topLeft(); };
    QList<QLineF> lines;
    for (const QLineF& tunnel : m_tunnels) {
        const QLineF line(placed(tunnel.p1()), placed(tunnel.p2()));
        if (QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1).intersects(window))
            lines << line;
    }
    return lines;
}

} // namespace beetledeck::roundup::ui
