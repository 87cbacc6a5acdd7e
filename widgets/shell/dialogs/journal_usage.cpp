#include "widgets/shell/dialogs/journal_usage.h"

#include "session/client_manager.h"
#include "storage/journal/journal_files.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QPushButton>

namespace beetledeck {
namespace {

QString formatBytes(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

} // namespace

JournalUsage::JournalUsage(ClientManager& manager, QWidget* parent)
    : QDialog(parent), m_manager(manager), m_line(faintLabel({})), m_delete(new QPushButton)
{
    m_line->setObjectName("journalUsage");
    setWindowTitle(tr("Practice journals"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_delete->setAutoDefault(false);
    m_delete->setObjectName("deleteJournals");
    makeColumn(this, {m_line, m_delete});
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
    const JournalFolderUsage pile(m_manager.journalFolder());
    m_line->setText(tr("Practice journals take %1 of %2; beyond that, the oldest are deleted")
                        .arg(formatBytes(pile.bytes), formatBytes(m_manager.practice()->options().mostJournalBytes)));
    m_delete->setText(tr("Delete the old ones (%1)…").arg(formatBytes(pile.retiredBytes)));
    m_delete->setVisible(!pile.retiredFiles.isEmpty());
}

void JournalUsage::offerToDelete()
{
    const JournalFolderUsage pile(m_manager.journalFolder());
    const QString question =
        tr("Delete the journals of earlier practice worlds, %1 in %2? This world's and all contests' are kept.");
    askToConfirm(*this, question.arg(formatBytes(pile.retiredBytes), m_manager.journalFolder()), tr("Delete"), [this] {
        m_manager.trimPracticeJournals(0);
        refresh();
    });
}

} // namespace beetledeck
