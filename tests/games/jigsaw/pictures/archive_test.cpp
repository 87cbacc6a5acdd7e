#include "games/jigsaw/pictures/archive.h"
#include "games/jigsaw/pictures/scramble.h"
#include "games/jigsaw/scenery/scenery.h"
#include "platform/process_tree.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace beetledeck;
using namespace beetledeck::jigsaw;

class ArchiveTest : public QObject {
    Q_OBJECT

    const QString m_sevenZip = QStandardPaths::findExecutable("7z", unpackerFolders());

    QString packWith7z(const QString& name, const QStringList& options, const QString& entry = "Scene.JPG")
    {
        test::writeFile(m_folder.filePath(entry), entry.endsWith(".txt") ? QByteArray("Notes") : m_picture);
        QProcess packer;
        packer.setWorkingDirectory(m_folder.path());
        packer.start(m_sevenZip, QStringList{"a", "-pOpenSesame", name, entry} + options);
        packer.waitForFinished();
        return m_folder.filePath(name);
    }

    /// RAR 2.9, as in 2011: one stored, encrypted entry, a.jpg, that holds the word "picture".
    static QByteArray storedRar()
    {
        return QByteArray::fromHex("526172211a0700cf907300000d0000000000000040277404842d001000000007"
                                   "00000003894fdb1600509a3e1d300500a4810000612e6a7067626565746c6573"
                                   "210f8329d5c925198e9aa846ad16196d10c43d7b00400700");
    }

    static QByteArray unpack(const QString& archive, const QString& password = "OpenSesame")
    {
        Progress progress;
        return unpackPicture(archive, password, progress);
    }

    static QByteArray unpackNamed(const QString& folder, const QString& name)
    {
        Progress progress;
        return unpackRound(folder, name, "OpenSesame", progress);
    }

    QTemporaryDir m_folder{QDir::temp().filePath("zażółć [1] -XXXXXX")};
    QByteArray m_picture = encodeJpeg(paintScenery({64, 48}, 1), 90);

private slots:
    void opensEachKind_data()
    {
        QTest::addColumn<QString>("archive");
        packPicture(m_folder.filePath("aes.zip"), "a.jpg", m_picture, "OpenSesame");
        QTest::newRow("zip, AES") << m_folder.filePath("aes.zip");
        QTest::newRow("zip, classic") << packWith7z("classic.zip", {"-tzip"});
        QTest::newRow("7z") << packWith7z("plain.7z", {});
        QTest::newRow("7z, hidden names") << packWith7z("hidden.7z", {"-mhe=on"});
        QTest::newRow("zip, Deflate64") << packWith7z("deflate64.zip", {"-tzip", "-mm=Deflate64"});
        QTest::newRow("zip, LZMA") << packWith7z("lzma.zip", {"-tzip", "-mm=LZMA"});
        QDir(m_folder.path()).mkpath("__MACOSX");
        QDir(m_folder.path()).mkpath("inner folder");
        test::writeFile(m_folder.filePath("__MACOSX/._Scene.JPG"), "twin");
        test::writeFile(m_folder.filePath("Notes"), "not the picture");
        for (const QString& kind : QStringList{"zip", "7z"}) {
            QTest::newRow(qPrintable(kind + ", from a Mac")) << packWith7z("mac." + kind, {"__MACOSX"});
            QTest::newRow(qPrintable(kind + ", no extension")) << packWith7z("bare." + kind, {"Notes"}, "scene");
            QTest::newRow(qPrintable(kind + ", in a folder"))
                << packWith7z("deep." + kind, {"inner folder"}, "inner folder/-ż.png");
        }
    }

    void opensEachKind()
    {
        QFETCH(QString, archive);
        QCOMPARE(unpack(archive), m_picture);
        VERIFY_CONTAINS(test::complaintOf([&] { unpack(archive, "Wrong"); }), "password does not open");
    }

    void findsThePuzzleAmongOtherPictures()
    {
        Random random(1);
        const QImage scene = paintScenery({256, 192}, 1);
        const QImage shuffled = scramble(scene, 32, random).image;
        const QByteArray puzzle = encodeJpeg(shuffled, 90);
        const std::map<QString, QByteArray> files = {{"1 logo.jpg", encodeJpeg(scene.copy(0, 0, 200, 40), 90)},
                                                     {"2 broken.jpg", puzzle.left(900)},
                                                     {"3 cover.jpg", encodeJpeg(paintScenery({512, 384}, 2), 90)},
                                                     {"4 preview.jpg", encodeJpeg(shuffled.scaledToWidth(128), 90)},
                                                     {"5 puzzle.jpg", puzzle}};
        QStringList others;
        for (const auto& [name, bytes] : files)
            others << QFileInfo(test::writeFile(m_folder.filePath(name), bytes)).fileName();
        for (const QString& name : QStringList{"several.zip", "several.7z"}) {
            packWith7z(name, others);
            Progress progress;
            QCOMPARE(unpackRound(m_folder.path(), name, "OpenSesame", progress, {8, 6}), puzzle);
        }
    }

    void opensRar()
    {
        SKIP_ON_WINDOWS("On Windows, 7-Zip is found whatever the PATH");
        const QString archive = test::writeFile(m_folder.filePath("old"), storedRar());
        QCOMPARE(unpack(archive), "picture");
        VERIFY_CONTAINS(test::complaintOf([&] { unpack(archive, "Wrong"); }), "password does not open");

        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_folder.path().toUtf8());
        VERIFY_CONTAINS(test::complaintOf([&] { unpack(archive); }), "install unrar");
    }

    void passesOverAProgramThatKnowsNoRar()
    {
        SKIP_ON_WINDOWS("On Windows, 7-Zip is found whatever the PATH");
        const QTemporaryDir folder;
        const QString archive = test::writeFile(folder.filePath("round.1"), storedRar());
        const QString unfit =
            test::writeFile(folder.filePath("7zz"), "#!/bin/sh\necho Cannot open the file as archive >&2; exit 2\n");
        QFile::setPermissions(unfit, QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", folder.path().toUtf8() + ':' + path);
        QCOMPARE(unpack(archive), "picture");
        QCOMPARE(countReadableArchives(folder.path()), 1);
        qputenv("PATH", folder.path().toUtf8());
        VERIFY_CONTAINS(test::complaintOf([&] { unpack(archive); }), "install unrar");
        VERIFY_CONTAINS(test::complaintOf([&] { countReadableArchives(folder.path()); }), "install unrar");
    }

    void thePasswordChoosesAmongSubfolders()
    {
        const QTemporaryDir folder;
        for (const QString& server : QStringList{"B1", "B2"}) {
            QVERIFY(QDir(folder.path()).mkpath("usb/" + server));
            packPicture(folder.filePath("usb/" + server + "/001.zip"), "a.jpg", server.toUtf8(), "for " + server);
        }
        Progress progress;
        QCOMPARE(unpackRound(folder.path(), "001", "for B2", progress), "B2");
        QCOMPARE(countReadableArchives(folder.path()), 2);
    }

    void findsTheArchiveByAnyOfItsNames()
    {
        for (const QString& file : QStringList{"round.1", "round.1.rar", "round.1.zip", "round.1.7z", "ROUND.1.RAR"}) {
            const QTemporaryDir folder;
            packPicture(folder.filePath(file), "a.jpg", m_picture, "OpenSesame");
            QCOMPARE(unpackNamed(folder.path(), "round.1"), m_picture);
        }
        VERIFY_CONTAINS(test::complaintOf([&] { unpackNamed(m_folder.path(), "gone"); }),
                        "put gone.rar, gone.zip or gone.7z in");
    }

    void aNameNeverLeavesTheFolder()
    {
        const QString outside = test::writeFile(m_folder.filePath("outside.zip"), "x");
        QVERIFY(QDir(m_folder.path()).mkdir("inner"));
        for (const QString& name : QStringList{"../outside", outside, "..", ".", "*"})
            VERIFY_CONTAINS(test::complaintOf([&] { unpackNamed(m_folder.filePath("inner"), name); }), "is missing");
    }

    void saysWhatIsWrongWithTheFile()
    {
        const auto complaint = [](const QString& archive) { return test::complaintOf([&] { unpack(archive); }); };
        VERIFY_CONTAINS(complaint(test::writeFile(m_folder.filePath("text.zip"), "hello")), "is not a zip, 7z or RAR");
        VERIFY_CONTAINS(complaint(test::writeFile(m_folder.filePath("cut.zip"), "PK\3\4..")), "Cannot unpack");
        const QByteArray sound = test::readFile(packWith7z("whole.7z", {}));
        VERIFY_CONTAINS(complaint(test::writeFile(m_folder.filePath("cut.7z"), sound.chopped(200))), "Cannot unpack");
        VERIFY_CONTAINS(complaint(packWith7z("notes.zip", {"-tzip"}, "notes.txt")), "holds no JPEG or PNG");
        VERIFY_CONTAINS(complaint(packWith7z("notes.7z", {}, "notes.txt")), "holds no JPEG or PNG");
    }

    void refusesAnArchiveThatUnpacksToAnAbsurdSize()
    {
        QFile zeros(m_folder.filePath("zeros.jpg"));
        QVERIFY(zeros.open(QIODevice::WriteOnly) && zeros.resize(largestPictureFile + 1));
        zeros.close();
        for (const QString& name : QStringList{"bomb.zip", "bomb.7z"}) {
            QProcess packer;
            packer.start(m_sevenZip, {"a", "-mx=1", "-pOpenSesame", m_folder.filePath(name), zeros.fileName()});
            packer.waitForFinished(-1);
            VERIFY_CONTAINS(test::complaintOf([&] { unpack(m_folder.filePath(name)); }), "unpacks to more than");
        }
    }
};

BEETLEDECK_SUITE(ArchiveTest)
#include "archive_test.moc"
