#include "app/console/views.h"
#include "tests/support/console/console_rig.h"
#include "tests/support/suite.h"
#include "widgets/common/legend.h"
#include "widgets/shell/help/actions.h"
#include "widgets/shell/help/command_palette.h"
#include "widgets/shell/help/lesson_window.h"
#include "widgets/shell/help/manual_window.h"
#include "widgets/shell/help/welcome_bar.h"
#include "widgets/shell/overview/overview.h"

#include <QAction>
#include <QApplication>
#include <QDirIterator>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>
#include <QTextBrowser>

using namespace beetledeck;

class HelpTest : public QObject {
    Q_OBJECT

    static Overrides tinyWorlds() { return {{"caves", 30}, {"columns", 4}, {"rows", 3}, {"first_round_turn", 0}}; }

    static void returnToConsole(test::ConsoleRig& rig)
    {
        rig.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&rig.window()));
    }

    struct MarkdownPage {
        QStringList anchors;
        QStringList links; ///< including the paths of pictures
    };

    static MarkdownPage readMarkdown(const QString& path)
    {
        QTextDocument document;
        document.setMarkdown(QString::fromUtf8(test::readFile(path)));
        MarkdownPage page;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0)
                page.anchors << headingAnchor(block.text());
            for (const QTextLayout::FormatRange& range : block.textFormats())
                page.links << range.format.anchorHref() << range.format.toImageFormat().name();
        }
        page.links.removeAll(QString());
        return page;
    }

private slots:
    void onlyTheFirstRunWelcomesAndEachWayLeadsSomewhere()
    {
        test::ConsoleRig rig({"A1"}, tinyWorlds(), Mode::Autopilot);
        const QTemporaryDir fresh;
        rig.options().stateDir = fresh.path();
        rig.options().welcomes = true;
        rig.restart();
        QVERIFY(rig.shows<WelcomeBar>() && !QApplication::activeModalWidget() && rig.playTurns());
        QVERIFY(rig.window().minimumSizeHint().width() <= 910 && rig.window().minimumSizeHint().height() <= 480);
        rig.find<QAbstractButton>("watch").click();
        QVERIFY(rig.shows<Overview>());
        rig.find<QAbstractButton>("plugIn").click();
        QVERIFY(rig.find<QTextBrowser>().toPlainText().startsWith("Your first bot"));
        rig.find<QAbstractButton>("contest").click();
        QVERIFY(rig.shows<QLineEdit>("login"));

        rig.find<QAbstractButton>("learn-roundup").click();
        Lesson& lesson = rig.find<LessonWindow>().lesson();
        AWAIT(lesson.client().frame().snapshot != nullptr);
        const QString first = lesson.text();
        rig.find<QAbstractButton>("skipStep").click();
        rig.find<QAbstractButton>("readAgain").click();
        QCOMPARE(rig.find<QLabel>("lessonText").text(), first);
        while (lesson.phase() != Lesson::Phase::Finished)
            rig.find<QAbstractButton>("skipStep").click();
        rig.find<QAbstractButton>("playOn").click();
        AWAIT(rig.settle() && rig.status().mode == Mode::Manual && rig.shows<GameView>());
        rig.window().consoleTabs().setCurrentIndex(0);
        rig.find<QAbstractButton>("takeOffer").click();
        AWAIT(rig.settle() && rig.status().mode == Mode::Autopilot);

        rig.restart();
        QVERIFY(!rig.shows<WelcomeBar>());
        rig.window().findChild<QAction*>("welcome")->trigger();
        QVERIFY(rig.shows<WelcomeBar>());
        QCOMPARE(rig.find<QAbstractButton>("learn-roundup").text(), "✓ Roundup");
        QCOMPARE(rig.find<QAbstractButton>("learn-heist").text(), "Heist");
    }

    void f1ExplainsTheGameOnTheScreen()
    {
        test::ConsoleRig rig({"A1", "B1", "C1"}, tinyWorlds());
        QVERIFY(rig.playTurns());
        for (const ClientHandle* client : rig.manager().clients()) {
            returnToConsole(rig);
            rig.window().consoleTabs().showServer(client->name());
            const auto& view = rig.find<GameView>();
            rig.key(Qt::Key_F1);
            const QString about = rig.find<QTextBrowser>("about").toPlainText();
            VERIFY_CONTAINS(about, guideTo(*client->kind().task).scoring.remove('*').left(40));
            VERIFY_CONTAINS(about, view.legend()->marks().at(0).first);
            const QString keys = rig.find<QTextBrowser>("keys").toPlainText();
            VERIFY_CONTAINS(keys, "Stop all pilots");
            for (const QAction* action : view.actions()) {
                QVERIFY2(!action->text().isEmpty(), qPrintable(action->shortcut().toString()));
                QVERIFY2(!action->isVisible() || action->shortcut().isEmpty() || keys.contains(action->iconText()),
                         qPrintable(action->text()));
            }

            std::set<QString> taken;
            for (const ListedAction& listed : availableActions(rig.window()))
                QVERIFY2(listed.keys.isEmpty() || !listed.action->isEnabled() || taken.insert(listed.keys).second,
                         qPrintable(listed.keys));
        }
    }

    void thePaletteFindsAnActionByWordsAndRunsIt()
    {
        test::ConsoleRig rig({"A1"}, tinyWorlds());
        rig.key(Qt::Key_P, Qt::ControlModifier | Qt::ShiftModifier);
        auto& search = rig.find<QLineEdit>("search");
        QTest::keyClicks(&search, "no such thing\r");
        QVERIFY(rig.shows<CommandPalette>());
        search.clear();
        QTest::keyClicks(&search, "a MODE:");
        QTest::keyClick(&search, Qt::Key_Down);
        QTest::keyClick(&search, Qt::Key_Return);
        AWAIT(rig.settle() && rig.status().mode == Mode::Assist);
        QVERIFY(!rig.shows<CommandPalette>());
    }

    void theManualListsTheUsersPagesAndFollowsLinksIntoBothFolders()
    {
        test::ConsoleRig rig({"A1"}, tinyWorlds());
        rig.key(Qt::Key_F1, Qt::ShiftModifier);
        auto& page = rig.find<QTextBrowser>();
        auto& contents = *page.window()->findChild<QListWidget*>();
        QCOMPARE(contents.count(), QDir(BEETLEDECK_SOURCES "/docs/users").entryList({"*.md"}).size());
        QVERIFY(!page.document()
                     ->resource(QTextDocument::ImageResource, QUrl("../images/overview.png"))
                     .value<QImage>()
                     .isNull());
        emit page.anchorClicked(QUrl("protocol.md#heist"));
        QCOMPARE(contents.currentItem()->text(), "Protocol and rules");
        QVERIFY(page.cursorForPosition({20, 20}).position() > page.toPlainText().indexOf("CHANGES"));

        emit page.anchorClicked(QUrl("../contributors/benchmarks.md"));
        QVERIFY(page.toPlainText().startsWith("Benchmarks") && contents.selectedItems().isEmpty());
        emit page.anchorClicked(QUrl("missing.md"));
        QVERIFY(page.toPlainText().startsWith("Benchmarks"));
        QTest::mouseClick(contents.viewport(), Qt::LeftButton, {},
                          contents.visualItemRect(contents.currentItem()).center());
        QVERIFY(page.toPlainText().startsWith("Protocol and rules"));
    }

    void everyLinkAndPictureInTheDocumentationResolves()
    {
        QStringList paths = {BEETLEDECK_SOURCES "/README.md"};
        for (QDirIterator files(BEETLEDECK_SOURCES "/docs", {"*.md"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
        QStringList links;
        QStringList broken;
        for (const QString& path : paths) {
            for (const QString& link : readMarkdown(path).links) {
                links << link;
                const QUrl target = QUrl::fromLocalFile(path).resolved(QUrl(link));
                if (!target.isLocalFile())
                    continue;
                if (!QFile::exists(target.toLocalFile()) ||
                    (target.hasFragment() && !readMarkdown(target.toLocalFile()).anchors.contains(target.fragment())))
                    broken << path + ": " + link;
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
        QVERIFY(links.contains("../images/overview.png") && links.contains("protocol.md#directives"));
    }
};

BEETLEDECK_SUITE(HelpTest)
#include "help_test.moc"
