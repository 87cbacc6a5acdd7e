#include "games/jigsaw/scenery/scenery.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

class SolveTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        QString results;
        QString errors;
    };

    Outcome run(const QStringList& arguments, const QString& program = BEETLEDECK_CLI) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", "C.UTF-8");
        process.setProcessEnvironment(environment);
        process.start(program, arguments);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
    }

    QByteArray contentsOf(const QString& name) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir m_folder;
    const QImage m_picture = beetledeck::jigsaw::paintScenery({8 * 32 + 5, 6 * 32 + 9}, 3);
    const QString m_name = QString::fromUtf8("zdjęcie z łodzi.png");

private slots:
    void initTestCase()
    {
        QVERIFY(m_picture.save(m_folder.filePath(m_name)));
        QCOMPARE(run({"scramble", m_name, "--tile", "32", "--out", "puzzle.jpg"}).results, "8x6\n");
        QImage blank(256, 192, QImage::Format_RGB32);
        blank.fill(Qt::white);
        QVERIFY(blank.save(m_folder.filePath("blank.png")));
        QImage oblongs(256, 192, QImage::Format_RGB32);
        for (int y = 0; y < oblongs.height(); ++y) {
            for (int x = 0; x < oblongs.width(); ++x) {
                const int home = (y / 32 * 4 + x / 64) * 7 % 24;
                oblongs.setPixel(x, y, m_picture.pixel(home % 4 * 64 + x % 64, home / 4 * 32 + y % 32));
            }
        }
        QVERIFY(oblongs.save(m_folder.filePath("oblongs.jpg"), nullptr, 90));
        QFile half(m_folder.filePath("half.jpg"));
        QVERIFY(half.open(QIODevice::WriteOnly));
        half.write(contentsOf("puzzle.jpg").left(contentsOf("puzzle.jpg").size() / 2));
    }

    void solvesWhatItScrambled()
    {
        const QString puzzle = QString::fromUtf8("układanka 1.png");
        QCOMPARE(run({"scramble", m_name, "--tile", "32", "--out", puzzle, "--answer", "answer.txt"}).status, 0);
        const Outcome solved = run({"solve", puzzle, "--grid", "8x6", "--out", "solved.png"});
        QCOMPARE(solved.status, 0);

        QStringList placements;
        for (const QString& line : solved.results.trimmed().split('\n')) {
            placements << line.section(' ', 0, 4);
            QVERIFY(QRegularExpression(R"(^[01]\.\d{3}$)").match(line.section(' ', 5)).hasMatch());
        }
        QCOMPARE(placements, QString::fromUtf8(contentsOf("answer.txt")).trimmed().split('\n'));
        QCOMPARE(QImage(m_folder.filePath("solved.png")),
                 m_picture.copy(0, 0, 256, 192).convertToFormat(QImage::Format_RGB32));
    }

    void findsTheGridOrTakesTheTile()
    {
        const QString told = run({"solve", "puzzle.jpg", "--grid", "8x6"}).results;
        QCOMPARE(told.count('\n'), 48);
        for (const Outcome& outcome : {run({"solve", "puzzle.jpg"}), run({"solve", "puzzle.jpg", "--tile", "32"})}) {
            QCOMPARE(outcome.results, told);
            QVERIFY2(outcome.errors.contains("8x6, with tiles of 32"), qPrintable(outcome.errors));
        }
    }

    void theSeedDecidesTheShuffle()
    {
        run({"scramble", m_name, "--tile", "32", "--out", "same.jpg", "--seed", "1"});
        run({"scramble", m_name, "--tile", "32", "--out", "other.jpg", "--seed", "2"});
        QCOMPARE(contentsOf("same.jpg"), contentsOf("puzzle.jpg"));
        QVERIFY(!contentsOf("other.jpg").isEmpty() && contentsOf("other.jpg") != contentsOf("puzzle.jpg"));
    }

    void namesALackOfMemory()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot start under a limit on the address space.");
#endif
        // Its 236 million pixels take 29 MB as they are stored, and over 700 MB in colour.
        QImage huge(15'360, 15'360, QImage::Format_Mono);
        huge.fill(0);
        QVERIFY(huge.save(m_folder.filePath("huge.png")));
        for (const QString& options : QStringList{"", "--grid 30x30"}) {
            const Outcome outcome =
                run({"-c", R"(ulimit -v 600000 && exec "$0" solve huge.png )" + options, BEETLEDECK_CLI}, "sh");
            QCOMPARE(outcome.status, 2);
            QVERIFY2(outcome.errors.contains("not enough memory"), qPrintable(outcome.errors));
        }
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no image") << "solve --grid 8x6" << "Name one image";
        QTest::newRow("no grid to be found") << "solve blank.png" << "--grid";
        QTest::newRow("oblong tiles") << "solve oblongs.jpg" << "the grid is in doubt";
        QTest::newRow("grid and tile") << "solve puzzle.jpg --grid 8x6 --tile 32" << "not both";
        QTest::newRow("unfit tile") << "solve puzzle.jpg --tile 31" << "do not fill";
        QTest::newRow("garbled grid") << "solve puzzle.jpg --grid 8by6" << "8by6";
        QTest::newRow("unfit grid") << "solve puzzle.jpg --grid 6x8" << "square tiles";
        QTest::newRow("too many tiles") << "solve puzzle.jpg --grid 999999x999999" << "the limit is";
        QTest::newRow("missing file") << "solve nothing.jpg --grid 8x6" << "nothing.jpg";
        QTest::newRow("half a puzzle") << "solve half.jpg --grid 8x6" << "half.jpg: The JPEG is broken";
        QTest::newRow("no folder") << "solve puzzle.jpg --grid 8x6 --out nowhere/x.png" << "no such folder";
        QTest::newRow("unknown format") << "scramble puzzle.jpg --out x.gif" << "must end in";
        QTest::newRow("no output") << "scramble puzzle.jpg" << "--out";
        QTest::newRow("half a picture") << "scramble half.jpg --out x.jpg" << "half.jpg: The JPEG is broken";
        QTest::newRow("solved over itself") << "solve puzzle.jpg --grid 8x6 --out puzzle.jpg" << "overwritten";
        QTest::newRow("scrambled over itself") << "scramble puzzle.jpg --out ./puzzle.jpg" << "overwritten";
        QTest::newRow("answer over picture") << "scramble puzzle.jpg --out x.jpg --answer puzzle.jpg" << "overwritten";
        QTest::newRow("answer over puzzle") << "scramble puzzle.jpg --out x.jpg --answer ./x.jpg" << "overwritten";
        QTest::newRow("huge tile") << "scramble puzzle.jpg --out x.jpg --tile 500" << "does not fit";
    }
    void refuses()
    {
        QFETCH(QString, words);
        QFETCH(QString, cause);
        const Outcome outcome = run(words.split(' '));
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.results, "");
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
    }
};

BEETLEDECK_SUITE(SolveTest)
#include "solve_test.moc"
