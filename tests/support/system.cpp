#include "tests/support/system.h"

#include <QProcess>
#include <QStandardPaths>

namespace beetledeck::test {

QString python()
{
    return onWindows ? QString("py") : QString("/usr/bin/python3");
}

QString builtProgram(const QString& name)
{
    const QString folder = QCoreApplication::applicationDirPath();
    return QStandardPaths::findExecutable(name, {folder, folder + "/../bin"});
}

bool runPython(const QStringList& arguments)
{
    return QProcess::execute(python(), arguments) == 0;
}

} // namespace beetledeck::test
