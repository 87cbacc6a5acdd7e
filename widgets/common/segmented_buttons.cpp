#include "widgets/common/segmented_buttons.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QToolButton>

namespace beetledeck {

SegmentedButtons::SegmentedButtons(const QStringList& labels, QWidget* parent)
    : QWidget(parent), m_group(new QButtonGroup(this))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(1);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    for (const QString& label : labels) {
        auto* segment = new QToolButton;
        segment->setText(label);
        segment->setCheckable(true);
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
