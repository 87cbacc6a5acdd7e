#include "tests/support/suite.h"

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

#include <map>

namespace beetledeck::test {
namespace {

auto& suites()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> byName;
    return byName;
}

} // namespace

bool registerSuite(const char* sourceFile, std::function<std::unique_ptr<QObject>()> make) noexcept
{
    return suites().emplace(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), std::move(make)).second;
}

} // namespace beetledeck::test

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // On Windows, Qt Test would otherwise send its report to a debugger.
    qputenv("QT_FORCE_STDERR_LOGGING", "1");
    qputenv("LC_ALL", "C.UTF-8");
    // Neither a test nor a program that it starts may keep the real computer awake.
    qputenv("DBUS_SYSTEM_BUS_ADDRESS", "disabled:");
    qunsetenv("LANGUAGE");
    qunsetenv("BEETLEDECK_PASSWORD");
    if (!qEnvironmentVariableIsSet("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=2011");
    QStandardPaths::setTestModeEnabled(true);

    const QApplication application(argc, argv);

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failed = 0;
    for (const auto& [name, make] : beetledeck::test::suites()) {
        if (wanted.isEmpty() || wanted == name) {
            failed += QTest::qExec(make().get(), arguments);
            ++ran;
        }
    }
    if (ran == 0)
        qCritical("No suite is called %s", qPrintable(wanted));
    return ran == 0 || failed > 0 ? 1 : 0;
}
