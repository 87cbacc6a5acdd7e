#include "widgets/shell/help/manual_window.h"

#include "widgets/common/widget_makers.h"
#include "widgets/shell/dialogs/form_parts.h"

#include <QDesktopServices>
#include <QDir>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace beetledeck {
namespace {

constexpr int widestPicture = 760;

/// A Markdown viewer that shrinks wide pictures, pads the cells of tables, and scrolls to the heading that a link
/// names.
class ManualPage : public QTextBrowser {
public:
    QVariant loadResource(int type, const QUrl& name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        QImage picture(':' + source().resolved(name).path());
        picture.setDevicePixelRatio(devicePixelRatio());
        return picture.scaledToWidth(std::min(picture.width(), qRound(widestPicture * devicePixelRatio())),
                                     Qt::SmoothTransformation);
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(name.adjusted(QUrl::RemoveFragment), type);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(palette().placeholderText());
                format.setCellPadding(4);
                table->setFormat(format);
            }
        }
        spaceHeadings(*document());
        verticalScrollBar()->setValue(0);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && headingAnchor(block.text()) == name.fragment())
                verticalScrollBar()->setValue(cursorRect(QTextCursor(block)).top());
        }
    }
};

} // namespace

QString headingAnchor(const QString& heading)
{
    return heading.toLower().remove(QRegularExpression("[^\\w -]")).replace(' ', '-');
}

ManualWindow::ManualWindow(QWidget* parent) : QDialog(parent), m_contents(new QListWidget), m_page(new ManualPage)
{
    setWindowTitle(tr("Beetledeck manual"));
    setAttribute(Qt::WA_DeleteOnClose);
    QFileInfoList pages = QDir(":/docs/users").entryInfoList({"*.md"});
    std::ranges::stable_sort(pages, {}, [](const QFileInfo& page) {
        const QStringList first = {"console", "playing", "operations", "bots", "profile", "hosting"};
        return std::ranges::find(first, page.baseName().section('-', 0, 0)) - first.begin();
    });
    for (const QFileInfo& entry : pages) {
        QFile file(entry.filePath());
        if (file.open(QIODevice::ReadOnly)) {
            auto* item = new QListWidgetItem(QString::fromUtf8(file.readLine()).remove('#').trimmed(), m_contents);
            item->setData(Qt::UserRole, QUrl("qrc" + entry.filePath()));
        }
    }
    m_contents->setSpacing(2);
    m_contents->setFixedWidth(m_contents->sizeHintForColumn(0) + 24);
    m_page->setOpenLinks(false);
    m_page->document()->setDocumentMargin(16);
    makeRow(this, {m_contents, m_page});
    placeWindow(*this, {1100, 700});

    connect(m_contents, &QListWidget::itemSelectionChanged, this, [this] {
        if (const QListWidgetItem* item = m_contents->selectedItems().value(0))
            follow(item->data(Qt::UserRole).toUrl());
    });
    connect(m_page, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
}

void ManualWindow::showPage(const QString& name)
{
    follow(QUrl("qrc:/docs/users/" + name + ".md"));
}

void ManualWindow::follow(const QUrl& link)
{
    const QUrl target = m_page->source().resolved(link);
    if (target.scheme() != "qrc") {
        QDesktopServices::openUrl(target);
        return;
    }
    if (!QFile::exists(':' + target.path()))
        return;
    m_page->setSource(target);
    const QSignalBlocker quiet(m_contents);
    m_contents->clearSelection();
    for (int row = 0; row < m_contents->count(); ++row) {
        if (m_contents->item(row)->data(Qt::UserRole).toUrl().path() == target.path())
            m_contents->setCurrentRow(row);
    }
}

} // namespace beetledeck
