#include "widgets/common/flat_style.h"

#include "widgets/common/icons.h"
#include "widgets/common/theme.h"

#include <QComboBox>
#include <QMainWindow>
#include <QPainter>
#include <QStyleOption>

namespace beetledeck {
namespace {

void fillRounded(QPainter& painter, const QRectF& area, const QColor& face, const QColor& rim = Qt::transparent)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(rim);
    painter.setBrush(face);
    painter.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    painter.restore();
}

/// A checked button is filled with the accent, and so is the one that Enter would press.
bool isLit(const QStyleOption& option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const bool isDefault = button && button->features.testFlag(QStyleOptionButton::DefaultButton);
    return option.state.testFlag(QStyle::State_Enabled) && (isDefault || option.state.testFlag(QStyle::State_On));
}

void drawButton(QPainter& painter, const QStyleOption& option, bool mayBeLit)
{
    const QColor face = option.palette.color(mayBeLit && isLit(option) ? QPalette::Highlight : QPalette::Button);
    const bool isDown = option.state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On) && !isLit(option);
    const bool isPointedAt = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    fillRounded(painter, option.rect, mixed(face, Theme(option.palette).ink, isDown ? 0.2 : isPointedAt ? 0.1 : 0));
}

QColor rimOfField(const QStyleOption& option)
{
    const Theme theme(option.palette);
    return option.state.testFlag(QStyle::State_HasFocus) ? theme.ours : theme.line;
}

/// A copy of the option, with the text colour that reads on the accent.
template <class Option>
Option withLitText(const QStyleOption* option)
{
    Option copy = *static_cast<const Option*>(option);
    copy.palette.setColor(QPalette::ButtonText, copy.palette.color(QPalette::HighlightedText));
    return copy;
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool: drawButton(*painter, *option, !qobject_cast<const QComboBox*>(widget)); break;
    case PE_IndicatorCheckBox: {
        const QColor face = option->palette.color(isLit(*option) ? QPalette::Highlight : QPalette::Base);
        fillRounded(*painter, option->rect, face, Theme(option->palette).faint);
        painter->save();
        painter->setPen(inkOn(face));
        painter->drawText(option->rect, Qt::AlignCenter,
                          option->state.testFlag(State_On) ? QStringLiteral("✓") : QString());
        painter->restore();
        break;
    }
    case PE_FrameLineEdit: fillRounded(*painter, option->rect, Qt::transparent, rimOfField(*option)); break;
    case PE_FrameTabBarBase:
    case PE_IndicatorDockWidgetResizeHandle: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (element == CE_TabBarTabShape) {
        const Theme theme(option->palette);
        if (option->state.testAnyFlags(State_Selected | State_MouseOver))
            painter->fillRect(option->rect, translucent(theme.ink, 0.08));
        if (option->state.testFlag(State_Selected))
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 2, 0, 0), theme.ours);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea || element == CE_MenuBarEmptyArea ||
               (element == CE_MenuBarItem && !option->state.testFlag(State_Sunken))) {
        painter->fillRect(option->rect, option->palette.window());
        if (element == CE_MenuBarItem)
            drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette, true,
                         static_cast<const QStyleOptionMenuItem*>(option)->text, QPalette::WindowText);
    } else if (element == CE_PushButtonLabel && isLit(*option)) {
        const auto lit = withLitText<QStyleOptionButton>(option);
        QProxyStyle::drawControl(element, &lit, painter, widget);
    } else if (element == CE_ToolButtonLabel && isLit(*option)) {
        const auto lit = withLitText<QStyleOptionToolButton>(option);
        QProxyStyle::drawControl(element, &lit, painter, widget);
    } else if (element != CE_ToolBar && element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control == CC_SpinBox &&
        static_cast<const QStyleOptionSpinBox*>(option)->buttonSymbols == QAbstractSpinBox::NoButtons) {
        fillRounded(*painter, option->rect, option->palette.color(QPalette::Base), rimOfField(*option));
        return;
    }
    const auto* bar = control == CC_ScrollBar ? qstyleoption_cast<const QStyleOptionSlider*>(option) : nullptr;
    if (!bar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        return;
    }
    const Theme theme(option->palette);
    painter->fillRect(option->rect, theme.ground);
    if (bar->maximum > bar->minimum)
        fillRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(1, 1, -1, -1),
                    option->state.testFlag(State_MouseOver) ? theme.faint : theme.line);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    if (icon == SP_TitleBarCloseButton || icon == SP_DockWidgetCloseButton)
        return toolIcon("close");
    return icon == SP_TitleBarNormalButton ? toolIcon("float") : QProxyStyle::standardIcon(icon, option, widget);
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    // A click on a slider's groove moves the handle straight to that point.
    case SH_Slider_AbsoluteSetButtons: return Qt::LeftButton;
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_SmallIconSize: return widget && widget->inherits("QDockWidgetTitleButton") ? 12 : 16;
    case PM_ScrollBarExtent: return 10;
    case PM_DockWidgetSeparatorExtent: return gap::tight;
    case PM_MenuBarVMargin: return 3;
    case PM_MenuBarHMargin: return 6;
    case PM_TabBarTabShiftVertical: return 0;
    // The docks' tabs share a narrow column.
    case PM_TabBarTabHSpace: return widget && qobject_cast<const QMainWindow*>(widget->parent()) ? 12 : 28;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

} // namespace beetledeck
