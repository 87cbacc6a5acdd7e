#include "widgets/shell/alerts/banner.h"

#include "widgets/common/elided_label.h"
#include "widgets/common/theme.h"

#include <QBoxLayout>
#include <QToolButton>

namespace beetledeck {

Banner::Banner() : m_line(new ElidedLabel), m_row(new QHBoxLayout(this))
{
    m_line->setFont(boldFont(font()));
    m_row->setContentsMargins(8, 1, 2, 1);
    m_row->setSpacing(3);
    m_row->addWidget(m_line, 1);
    setFixedHeight(0);
}

void Banner::present(Tone tone, const QString& text, const std::vector<Offer>& offers)
{
    const QColor ground = tone == Tone::Alarm ? 0xf0b429 : 0x1f6fb2;
    QPalette colours;
    colours.setColor(QPalette::Window, ground);
    colours.setColor(QPalette::WindowText, inkOn(ground));
    setPalette(colours);
    setAutoFillBackground(!text.isEmpty());
    setFixedHeight(text.isEmpty() ? 0 : fontMetrics().height() + 12);
    m_line->setLine(text);
    // Unchanged buttons are kept. Otherwise a repeated alert could delete a button in the middle of a click.
    const bool same = std::ranges::equal(offers, m_offers, {}, &Offer::text, &Offer::text);
    m_offers = offers;
    if (same)
        return;
    qDeleteAll(findChildren<QToolButton*>());
    for (std::size_t index = 0; index < offers.size(); ++index) {
        auto* button = new QToolButton;
        button->setObjectName(offers[index].name);
        button->setText(offers[index].text);
        m_row->addWidget(button);
        button->show();
        // The call is queued, because it may delete this button.
        connect(button, &QToolButton::clicked, this,
                [this, index] { QMetaObject::invokeMethod(this, m_offers[index].act, Qt::QueuedConnection); });
    }
}

void Banner::clear()
{
    present(Tone::News, {}, {});
}

QString Banner::text() const
{
    return m_line->text();
}

} // namespace beetledeck
