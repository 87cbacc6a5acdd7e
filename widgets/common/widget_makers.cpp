#include "widgets/common/widget_makers.h"

#include <QScreen>

namespace beetledeck {
namespace {

QBoxLayout* filledBox(QBoxLayout* box, std::initializer_list<BoxItem> items, const BoxGaps& gaps)
{
    if (gaps.margins)
        box->setContentsMargins(*gaps.margins);
    box->setSpacing(gaps.spacing);
    for (const BoxItem& item : items) {
        if (item.layout)
            box->addLayout(item.layout, item.stretch);
        else
            box->addWidget(item.widget, item.stretch);
    }
    return box;
}

} // namespace

QBoxLayout* makeRow(QWidget* parent, std::initializer_list<BoxItem> items, const BoxGaps& gaps)
{
    return filledBox(new QHBoxLayout(parent), items, gaps);
}

QBoxLayout* makeColumn(QWidget* parent, std::initializer_list<BoxItem> items, const BoxGaps& gaps)
{
    return filledBox(new QVBoxLayout(parent), items, gaps);
}

QPushButton* namedButton(const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

QLabel* faintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void setTextColour(QLabel& label, QColor Theme::* colour)
{
    QPalette colours;
    colours.setColor(QPalette::WindowText, Theme(colours).*colour);
    label.setPalette(colours);
}

void placeWindow(QWidget& window, QSize wanted, const QByteArray& savedGeometry)
{
    // The size of the window's frame is not known until it is shown.
    constexpr QMargins roomForFrame(0, 32, 0, 0);
    const bool isRestored = window.restoreGeometry(savedGeometry);
    const QRect room = window.screen()->availableGeometry().marginsRemoved(roomForFrame);
    if (!isRestored) {
        window.resize(wanted.boundedTo(room.size()));
    } else if (!window.isMaximized() && !window.isFullScreen() && !room.contains(window.geometry())) {
        const QSize size = window.size().boundedTo(room.size());
        window.setGeometry({{std::clamp(window.geometry().x(), room.x(), room.x() + room.width() - size.width()),
                             std::clamp(window.geometry().y(), room.y(), room.y() + room.height() - size.height())},
                            size});
    }
}

} // namespace beetledeck
