#include "widgets/common/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>

namespace beetledeck {
namespace {

/// Takes its colour when it is drawn, so it follows a change of theme.
class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString path) : m_path(std::move(path)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_path); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.drawPixmap(0, 0, QPixmap(m_path).scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(), QApplication::palette().color(
                                             mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                             state == QIcon::On ? QPalette::HighlightedText : QPalette::ButtonText));
        return picture;
    }

private:
    QString m_path;
};

} // namespace

QIcon toolIcon(const QString& name)
{
    const QString path = ":/icons/tools/" + name + ".png";
    return QFile::exists(path) ? QIcon(new TintedIcon(path)) : QIcon();
}

} // namespace beetledeck
