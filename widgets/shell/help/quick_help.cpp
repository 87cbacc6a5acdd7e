#include "widgets/shell/help/quick_help.h"

#include "games/common/task.h"
#include "widgets/common/guide.h"
#include "widgets/common/legend.h"
#include "widgets/common/widget_makers.h"
#include "widgets/shell/dialogs/form_parts.h"
#include "widgets/shell/help/actions.h"
#include "widgets/shell/server_pane.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QPainter>
#include <QPushButton>
#include <QTextBrowser>

namespace beetledeck {
namespace {

constexpr int markSize = 22;

QString section(const QString& title, const QString& markdown)
{
    return QString("### %1\n\n%2\n\n").arg(title, markdown);
}

QString keyRow(const QString& keys, const QString& meaning)
{
    return QString("<tr><td style='white-space: nowrap; padding-right: 12px'><b>%1</b></td><td>%2</td></tr>")
        .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
}

QString keyTable(const QString& title, const QString& rows)
{
    return QString("<h3>%1</h3><table cellspacing='3'>%2</table>").arg(title, rows);
}

} // namespace

QuickHelp::QuickHelp(QWidget& window, const ServerPane* pane, const Guide* guide) : QDialog(&window)
{
    setWindowTitle(pane ? tr("Help: %1").arg(pane->task().title()) : tr("Help"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* about = new QTextBrowser;
    auto* keys = new QTextBrowser;
    about->setObjectName("about");
    keys->setObjectName("keys");
    about->document()->setDocumentMargin(12);
    keys->document()->setDocumentMargin(12);
    about->document()->setMarkdown(pane ? aboutTheGame(*pane, *guide) : aboutTheConsole());
    if (pane)
        about->append(marksOf(*pane->view().legend(), *about));
    spaceHeadings(*about->document());
    about->moveCursor(QTextCursor::Start);
    keys->setHtml(keysOf(window, pane));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto offer = [&](const char* name, const QString& text, void (QuickHelp::*wanted)()) {
        QPushButton* button = buttons->addButton(text, QDialogButtonBox::HelpRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, &QDialog::close);
        connect(button, &QPushButton::clicked, this, wanted);
    };
    if (guide && !guide->steps.empty())
        offer("lesson", tr("Take the lesson"), &QuickHelp::lessonRequested);
    offer("manual", tr("User manual"), &QuickHelp::manualRequested);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->addWidget(about, 0, 0);
    grid->addWidget(keys, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    placeWindow(*this, {1100, 660});
}

QString QuickHelp::aboutTheGame(const ServerPane& pane, const Guide& guide)
{
    return QString("## %1\n\n").arg(pane.task().title()) + section(tr("The goal"), guide.goal) +
           section(tr("Scoring"), guide.scoring);
}

QString QuickHelp::marksOf(const Legend& legend, QTextBrowser& page) const
{
    const Theme theme(palette());
    QString rows;
    for (const auto& [text, glyph] : legend.marks()) {
        QImage picture(QSize(markSize, markSize) * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
        picture.setDevicePixelRatio(devicePixelRatio());
        picture.fill(theme.ground);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        glyph(painter, QPointF(markSize, markSize) / 2, theme);
        painter.end();
        const QString name = QString("mark-%1").arg(rows.size());
        page.document()->addResource(QTextDocument::ImageResource, name, picture);
        rows += QString("<tr><td><img src='%1'></td><td valign='middle'>%2</td></tr>").arg(name, text.toHtmlEscaped());
    }
    return keyTable(tr("Marks on the map"), rows);
}

QString QuickHelp::aboutTheConsole()
{
    return "## Beetledeck\n\n" +
           tr("Three games run side by side, each on servers of its own. Open a game's tab and press F1 there for its "
              "goal and its marks, or take a two-minute lesson from the Help menu.") +
           "\n\n" +
           section(tr("Who drives"), tr("**Manual**: you give every order.\n\n"
                                        "**Assist**: the pilot proposes, and Space accepts.\n\n"
                                        "**Autopilot**: the pilot plays, and your orders still come first.\n\n"
                                        "**External**: a bot of your own plays through the console."));
}

QString QuickHelp::keysOf(const QWidget& window, const ServerPane* pane)
{
    QString ofGame;
    QString ofConsole;
    for (const ListedAction& listed : availableActions(window)) {
        const auto* owner = qobject_cast<QWidget*>(listed.action->parent());
        const bool isOfGame = pane && pane->view().isAncestorOf(owner);
        if (!listed.keys.isEmpty())
            (isOfGame ? ofGame : ofConsole) +=
                keyRow(listed.keys, listed.help.isEmpty() ? listed.name : listed.name + ": " + listed.help);
    }
    const QString ofMap = keyRow(tr("Arrows, Enter"), tr("Move the cursor on the map, and act there")) +
                          keyRow(tr("Ctrl+arrows, drag"), tr("Pan")) + keyRow(tr("+, -, wheel"), tr("Zoom"));
    return (pane ? keyTable(tr("This game's keys"), ofGame + ofMap) : QString()) +
           keyTable(tr("The console's keys"), ofConsole);
}

} // namespace beetledeck
