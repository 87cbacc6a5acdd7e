#include "widgets/shell/help/command_palette.h"

#include "widgets/shell/dialogs/form_parts.h"
#include "widgets/shell/help/actions.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace beetledeck {
namespace {

enum PaletteColumn { NameColumn, KeysColumn, HelpColumn, PaletteColumns };

} // namespace

CommandPalette::CommandPalette(QWidget& window)
    : QDialog(&window), m_search(namedLine("search", {})), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Find a command"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_search->setPlaceholderText(tr("Type a few letters, then Enter"));
    m_list->setColumnCount(PaletteColumns);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(HelpColumn, QHeaderView::Stretch);
    for (const ListedAction& listed : availableActions(window)) {
        if (!listed.action->isEnabled())
            continue;
        auto* item = new QTreeWidgetItem(m_list, {listed.name, listed.keys, listed.help});
        item->setSizeHint(HelpColumn, {0, fontMetrics().height() + 8});
        item->setForeground(HelpColumn, palette().placeholderText());
        m_actions.emplace_back(listed.action);
    }
    makeColumn(this, {m_search, m_list});
    resize(860, 400);
    showMatches();
    connect(m_search, &QLineEdit::textChanged, this, &CommandPalette::showMatches);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandPalette::runChosen);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::runChosen);
}

void CommandPalette::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        QApplication::sendEvent(m_list, event);
        event->accept();
    } else {
        QDialog::keyPressEvent(event);
    }
}

void CommandPalette::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && !isActiveWindow())
        close();
    QDialog::changeEvent(event);
}

void CommandPalette::showMatches()
{
    const QStringList words = m_search->text().split(' ', Qt::SkipEmptyParts);
    const auto hasAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QTreeWidgetItem* best = nullptr;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setHidden(!hasAll(item->text(NameColumn) + ' ' + item->text(KeysColumn) + ' ' + item->text(HelpColumn)));
        if (!item->isHidden() && (!best || (hasAll(item->text(NameColumn)) && !hasAll(best->text(NameColumn)))))
            best = item;
    }
    m_list->setCurrentItem(best);
}

void CommandPalette::runChosen()
{
    const int row = m_list->indexOfTopLevelItem(m_list->currentItem());
    if (row < 0)
        return;
    close();
    parentWidget()->activateWindow();
    // The call is queued, because the action may close the window that owns the palette.
    if (m_actions[row])
        QMetaObject::invokeMethod(m_actions[row], &QAction::trigger, Qt::QueuedConnection);
}

} // namespace beetledeck
