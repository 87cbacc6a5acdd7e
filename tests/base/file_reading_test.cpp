#include "base/file_reading.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace beetledeck;

class FileReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsUpToTheLimitAndNamesTheFileAsWritten()
    {
        constexpr qint64 limit = 1 << 20;
        const QTemporaryDir folder;
        const QString path = folder.filePath("my%20file%2.txt");
        const auto complaint = [&] { return test::complaintOf([&] { readFile(path, limit); }); };
        VERIFY_CONTAINS(complaint(), "Cannot read " + path);

        const QByteArray fitting(limit, 'x');
        QCOMPARE(readFile(test::writeFile(path, fitting), limit), fitting);
        test::writeFile(path, fitting + 'x');
        QCOMPARE(complaint(), path + " is larger than 1 MiB");
    }
};

BEETLEDECK_SUITE(FileReadingTest)
#include "file_reading_test.moc"
