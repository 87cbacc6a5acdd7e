#pragma once

#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <optional>

// The rows, columns, buttons and labels that every window is built from.
namespace beetledeck {

/// A widget or a layout to put in a row or a column, with its stretch factor.
struct BoxItem {
    BoxItem(QWidget* part, int factor = 0) : widget(part), stretch(factor) {}
    BoxItem(QLayout* part, int factor = 0) : layout(part), stretch(factor) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch;
};

/// The gaps around and between the items. A gap that is left out keeps Qt's default.
struct BoxGaps {
    std::optional<QMargins> margins;
    int spacing = -1;
};

/// `parent` is null for a layout that goes inside another.
QBoxLayout* makeRow(QWidget* parent, std::initializer_list<BoxItem> items, const BoxGaps& gaps = {});
QBoxLayout* makeColumn(QWidget* parent, std::initializer_list<BoxItem> items, const BoxGaps& gaps = {});

/// A click does not give this button the focus, so that a later press of Space does not press it again.
QPushButton* namedButton(const char* name, const QString& text);

/// Appends a namedButton() to `box`, and connects its clicks to `slot`.
template <class Receiver, class Slot>
QPushButton* addButton(QBoxLayout* box, const char* name, const QString& text, Receiver* receiver, Slot slot)
{
    QPushButton* button = namedButton(name, text);
    box->addWidget(button);
    QObject::connect(button, &QPushButton::clicked, receiver, std::move(slot));
    return button;
}

/// The label wraps its text, and never reads it as markup.
QLabel* plainLabel(const QString& text);
/// Makes a plainLabel() in the colour of secondary text.
QLabel* faintLabel(const QString& text);
void setTextColour(QLabel& label, QColor Theme::* colour);

/// Gives a window its saved geometry, or else the wanted size. Either way it then lies within a screen that exists.
void placeWindow(QWidget& window, QSize wanted, const QByteArray& savedGeometry = {});

} // namespace beetledeck
