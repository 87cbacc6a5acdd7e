#include "widgets/common/segmented_buttons.h"

#include "widgets/common/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QPainter>

namespace beetledeck {
namespace {

/// A button that paints itself, because the style's own checked look is too faint.
class Segment : public QAbstractButton {
public:
    explicit Segment(const QString& label)
    {
        setText(label);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
    }

    QSize sizeHint() const override { return QFontMetrics(boldFont(font())).size(0, text() + "  ") + QSize(12, 10); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const QPalette& colours = palette();
        const Theme theme(colours);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor face = colours.color(isChecked() && isEnabled() ? QPalette::Highlight : QPalette::Button);
        painter.setBrush(underMouse() ? mixed(face, theme.ink, 0.1) : face);
        painter.setPen(hasFocus() ? theme.ink : theme.line);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
        painter.setFont(isChecked() ? boldFont(font()) : font());
        painter.setPen(colours.color(isChecked() && isEnabled() ? QPalette::HighlightedText : QPalette::ButtonText));
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

SegmentedButtons::SegmentedButtons(const QStringList& labels, QWidget* parent)
    : QWidget(parent), m_group(new QButtonGroup(this))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const QString& label : labels) {
        auto* segment = new Segment(label);
        m_group->addButton(segment, row->count());
        row->addWidget(segment);
    }
    setCurrent(0);
    connect(m_group, &QButtonGroup::idClicked, this, &SegmentedButtons::chosen);
}

QAbstractButton* SegmentedButtons::button(int index) const
{
    return m_group->button(index);
}

int SegmentedButtons::current() const
{
    return m_group->checkedId();
}

void SegmentedButtons::setCurrent(int index)
{
    if (QAbstractButton* wanted = button(index))
        wanted->setChecked(true);
}

} // namespace beetledeck
