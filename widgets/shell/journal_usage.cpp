#include "widgets/shell/journal_usage.h"

#include "engine/journal/retired.h"
#include "widgets/common/text_line.h"
#include "widgets/shell/dialogs/question.h"

#include <QBoxLayout>
#include <QPushButton>

namespace beetledeck {

JournalUsage::JournalUsage(QString folder)
    : m_folder(std::move(folder)), m_line(new TextLine), m_delete(new QPushButton)
{
    m_line->setObjectName("journalUsage");
    m_delete->setObjectName("deleteJournals");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_line, 1);
    row->addWidget(m_delete);
    connect(m_delete, &QPushButton::clicked, this, &JournalUsage::offerToDelete);
    m_ticker.setInterval(10'000);
    m_ticker.callOnTimeout(this, &JournalUsage::refresh);
}

void JournalUsage::showEvent(QShowEvent* /*event*/)
{
    m_ticker.start();
    refresh();
}

void JournalUsage::hideEvent(QHideEvent* /*event*/)
{
    m_ticker.stop();
}

void JournalUsage::refresh()
{
    const JournalPile pile(m_folder);
    m_line->setLine(tr("Practice journals take %1").arg(formatBytes(pile.bytes)));
    m_delete->setText(tr("Delete the old ones (%1)…").arg(formatBytes(pile.retiredBytes)));
    m_delete->setVisible(!pile.retiredFiles.isEmpty());
}

void JournalUsage::offerToDelete()
{
    const JournalPile pile(m_folder);
    const QString question =
        tr("Delete the journals of earlier practice worlds, %1 in %2? This world's and all contests' are kept.");
    askFirst(*this, question.arg(formatBytes(pile.retiredBytes), m_folder), tr("Delete"), [this, pile] {
        const auto kept = std::ranges::count_if(
            pile.retiredFiles, [](const QString& file) { return !QFile::remove(file) && QFile::exists(file); });
        refresh();
        if (kept > 0)
            m_line->setLine(tr("Cannot delete files in %1").arg(m_folder));
    });
}

QString formatBytes(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace beetledeck
