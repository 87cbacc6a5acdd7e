#include "app/product.h"
#include "storage/profile/profile_file.h"
#include "tests/support/console/contest_rig.h"
#include "tests/support/suite.h"
#include "tests/support/time_zone.h"
#include "widgets/shell/alerts/banner.h"

#include <QAction>
#include <QDateTimeEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace beetledeck;

/// What a person types into the console, and what the console writes into their files.
class SettingsTest : public QObject {
    Q_OBJECT

    static void typeInto(QAbstractSpinBox& box, const QString& text)
    {
        box.setFocus();
        box.selectAll();
        QTest::keyClicks(&box, text);
        box.interpretText();
    }

    /// Starts the console anew from a profile with this text, and the port of the contest's only server.
    static void restartFrom(test::ContestRig& rig, const QByteArray& text)
    {
        const QByteArray port = QByteArray::number(rig.options().profile.server("A1").port);
        test::writeFile(rig.profilePath(), QByteArray(text).replace("PORT", port));
        rig.options().profile = loadProfile(rig.profilePath(), allTasks());
        for (ServerProfile& server : rig.options().profile.servers)
            server.enabled = server.name() == "A1";
        rig.restart();
    }

private slots:
    void cleanup()
    {
        QLocale::setDefault(QLocale::system());
        qunsetenv("BEETLEDECK_PASSWORD");
    }

    void aHandEditOutlivesAChangeInTheConsole()
    {
        test::ConsoleRig rig({"C1"}, {});
        const QByteArray edited = "# ours\r\nlogin = 'bees' # new\r\n[servers.C1.pilot]\r\nmax_teams = 9 # few\r\n";
        test::writeFile(rig.profilePath(), edited);
        rig.showPanel("pilot");
        rig.find<QDoubleSpinBox>("max_teams").setValue(3);
        AWAIT(test::readFile(rig.profilePath()) != edited);
        QCOMPARE(test::readFile(rig.profilePath()), QByteArray(edited).replace('9', '3'));
        QVERIFY(!QFile::exists(rig.profilePath() + ".bak"));
    }

    void aBrokenProfileIsLeftAloneAndGetsTheChangeOnceItIsMended()
    {
        test::ConsoleRig rig({"C1"}, {});
        test::writeFile(rig.profilePath(), "\nlogin = 'be");
        rig.showPanel("pilot");
        rig.find<QDoubleSpinBox>("max_teams").setValue(3);
        AWAIT(rig.find<Banner>().text().contains("Your change is not saved"));
        VERIFY_CONTAINS(rig.find<Banner>().text(), "profile.toml, line 2");
        QCOMPARE(test::readFile(rig.profilePath()), "\nlogin = 'be");

        test::writeFile(rig.profilePath(), "login = 'bees'\n");
        rig.restart();
        QCOMPARE(test::readFile(rig.profilePath()), "login = 'bees'\n\n[servers.C1.pilot]\nmax_teams = 3\n");
    }

    void theAlertOfAFailedSaveEndsWithASaveThatSucceeds()
    {
        test::ConsoleRig rig({"C1"}, {});
        test::writeFile(rig.profilePath(), "broken = = ");
        rig.showPanel("pilot");
        rig.find<QDoubleSpinBox>("max_teams").setValue(3);
        AWAIT(rig.manager().alerts().entries().size() == 1);
        test::writeFile(rig.profilePath(), "");
        rig.find<QDoubleSpinBox>("max_teams").setValue(4);
        AWAIT(rig.manager().alerts().entries().empty());
    }

    void theDialogChangesOnlyWhatWasChangedInIt()
    {
        test::ContestRig rig({"A1"}, {{"caves", 30}});
        restartFrom(rig, "login = 'ants'\npassword = 'hush'\narchives = 'rar'\nend_time = 2131-04-27T10:00:00+05:00\n"
                         "[servers.A1]\nport = PORT\nrelay_port = 0\n[servers.A2]\nturn_seconds = 0.0125\n");
        const QByteArray before = test::readFile(rig.profilePath());
        rig.key(Qt::Key_K, Qt::ControlModifier);
        rig.find<QSpinBox>("calls-A2").setValue(20);
        rig.find<QAbstractButton>("save").click();
        QCOMPARE(test::readFile(rig.profilePath()), before + "calls = 20\n");
    }

    void untickingRemovesEverySavedPassword()
    {
        test::ContestRig rig({"A1"}, {{"caves", 30}});
        restartFrom(rig, "login = 'ants'\npassword = 'hush'\n[servers.A1]\nport = PORT\nrelay_port = 0\n"
                         "password = 'hush'\n");
        test::writeFile(rig.profilePath(), test::readFile(rig.profilePath()) + "[servers.B1]\npassword = 'hush'\n");
        const QString backup = test::writeFile(rig.profilePath() + ".bak", "# ours\npassword = 'hush'\n");
        rig.key(Qt::Key_K, Qt::ControlModifier);
        rig.find<QAbstractButton>("savePassword").click();
        rig.find<QAbstractButton>("save").click();
        QVERIFY(!test::readFile(rig.profilePath()).contains("hush"));
        QCOMPARE(test::readFile(backup), "# ours\n");
        QVERIFY(rig.playTurns());
    }

    void theEnvironmentsPasswordOutranksAServersOwnAndIsNotSaved()
    {
        test::ContestRig rig({"A1"}, {{"caves", 30}});
        qputenv("BEETLEDECK_PASSWORD", "hush");
        restartFrom(rig, "login = 'ants'\npassword = 'stale'\n[servers.A1]\nport = PORT\nrelay_port = 0\n"
                         "password = 'wrong'\n");
        QCOMPARE(rig.status().link, net::LinkState::Ready);
        const QByteArray before = test::readFile(rig.profilePath());
        rig.key(Qt::Key_K, Qt::ControlModifier);
        rig.find<QAbstractButton>("save").click();
        QVERIFY(rig.playTurns());
        QCOMPARE(test::readFile(rig.profilePath()), before);
    }

    void aLayoutThatCannotBeSavedStaysAndIsReported()
    {
        NEEDS_LIMITS();
        test::ConsoleRig rig({}, {});
        rig.restart();
        const QString path = QDir(rig.options().stateDir).filePath("layout.ini");
        const QByteArray before = test::readFile(path);
        // Room for the lock file of QSettings, but not for the layout.
        QVERIFY(test::setLimit(QCoreApplication::applicationPid(), test::Limit::FileBytes, before.size() - 1));
        rig.key(Qt::Key_D, Qt::ControlModifier);
        const QStringList problems = rig.window().save();
        QVERIFY(test::setLimit(QCoreApplication::applicationPid(), test::Limit::FileBytes, test::unlimited));

        VERIFY_CONTAINS(rig.find<Banner>().text(), "layout is not saved");
        QCOMPARE(problems.size(), 1);
        QCOMPARE(test::readFile(path), before);
        QVERIFY(rig.window().save().isEmpty());
        QVERIFY(test::readFile(path).contains("light=true"));
    }

    void numberFieldsTakeBothMarks_data()
    {
        QTest::addColumn<QLocale>("locale");
        for (const char* name : {"en_US", "pl_PL", "de_DE"})
            QTest::newRow(name) << QLocale(QString::fromLatin1(name));
    }

    void numberFieldsTakeBothMarks()
    {
        test::ConsoleRig rig({"A1"}, {{"caves", 30}});
        QFETCH(QLocale, locale);
        QLocale::setDefault(locale);
        for (const QString& dialog : QStringList{"connect", "host"})
            rig.window().findChild<QAction*>(dialog)->trigger();
        auto& turn = rig.find<QDoubleSpinBox>("turn-A1");
        auto& minutes = rig.find<QSpinBox>("minutes");
        auto& calls = rig.find<QSpinBox>("calls-A1");
        auto& density = *rig.window().findChild<QDoubleSpinBox*>("bank_density");
        for (const QString& mark : QStringList{".", ","}) {
            for (const auto& [typed, value] :
                 {std::pair("0%15", 0.5), std::pair("1%1250", 1.25), std::pair("%12", 0.2), std::pair("3%1", 3.0)}) {
                typeInto(turn, QString::fromLatin1(typed).replace("%1", mark));
                QCOMPARE(turn.value(), value);
            }
            density.setValue(0.1);
            typeInto(density, "0" + mark + "25");
            QCOMPARE(density.value(), 0.25);
            typeInto(minutes, "1" + mark + "5");
            QCOMPARE(minutes.value(), 2);
            // This value is below the minimum, and must not be silently turned into 15.
            calls.setValue(50);
            typeInto(calls, "1" + mark + "5");
            QCOMPARE(calls.value(), 50);
        }
        if (const QString thousands = calls.locale().groupSeparator(); thousands == "." || thousands == ",") {
            typeInto(calls, "20" + thousands + "000");
            QCOMPARE(calls.value(), 20'000);
        }
    }

    void theFormsNameDaylightSavingAsTheCauseOfASkippedTime()
    {
        SKIP_ON_WINDOWS("A Windows process cannot have a time zone of its own");
        const test::CentralEuropeanTime zone;
        const QTemporaryDir folder;
        test::ContestRig rig({"A1"}, {{"caves", 30}});
        const auto complaint = [&](const QString& form, const QString& box, const QString& field,
                                   const QString& button) {
            rig.window().findChild<QAction*>(form)->trigger();
            if (rig.shows<QPlainTextEdit>("teams")) {
                rig.find<QPlainTextEdit>("teams").setPlainText("ants");
                rig.find<QLineEdit>("folder").setText(folder.path());
            }
            rig.find<QAbstractButton>(box).click();
            QDateTimeEdit& edit = rig.find<QDateTimeEdit>(field);
            edit.setDate({2031, 3, 30});
            edit.setCurrentSection(QDateTimeEdit::HourSection);
            edit.setSelectedSection(QDateTimeEdit::HourSection);
            QTest::keyClicks(&edit, "0230");
            rig.find<QAbstractButton>(button).click();
            QString text = edit.window()->findChild<QLabel*>("error")->text();
            edit.window()->close();
            return text;
        };
        VERIFY_CONTAINS(complaint("connect", "hasEnd", "endTime", "save"), "There is no 02:30 on 2031-03-30");
        VERIFY_CONTAINS(complaint("host", "isScheduled", "startTime", "create"), "daylight saving");
    }
};

BEETLEDECK_SUITE(SettingsTest)
#include "settings_test.moc"
