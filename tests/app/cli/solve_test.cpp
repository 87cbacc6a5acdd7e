#include "games/common/random.h"
#include "games/jigsaw/scenery/scenery.h"
#include "tests/support/suite.h"

#include <QPainter>
#include <QProcess>
#include <QTemporaryDir>

class SolveTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int status = 0;
        QString results;
        QString errors;
    };

    Outcome run(const QStringList& arguments, const QString& program = test::builtProgram("beetledeck-cli")) const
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

    QImage whole() const { return m_picture.copy(0, 0, 256, 192).convertToFormat(QImage::Format_RGB32); }

    /// Each tile is turned by one of the angles.
    std::vector<QImage> shuffledTiles(QSize size, const std::vector<int>& angles) const
    {
        beetledeck::Random random(1);
        std::vector<QImage> tiles;
        for (int y = 0; y < 192; y += size.height())
            for (int x = 0; x < 256; x += size.width())
                tiles.push_back(
                    whole().copy({QPoint(x, y), size}).transformed(QTransform().rotate(random.pick(angles))));
        random.shuffle(tiles);
        return tiles;
    }

    void writeFolder(const QString& name, const std::vector<QImage>& tiles) const
    {
        const QDir folder(m_folder.filePath(name));
        QVERIFY(folder.mkpath("."));
        for (int index = 0; index < std::ssize(tiles); ++index)
            QVERIFY(tiles[index].save(
                folder.filePath((index % 2 == 0 ? QString("%1") : QString("tile %1.PNG")).arg(index)), "png"));
        for (const QString& stray : QStringList{"Thumbs.db", "._tile 1.PNG"})
            QVERIFY(QFile(folder.filePath(stray)).open(QIODevice::WriteOnly));
    }

    void writeSheet(const QString& name, const std::vector<QImage>& tiles, int columns) const
    {
        const QSize size = tiles.front().size();
        QImage sheet(columns * size.width(), static_cast<int>(tiles.size()) / columns * size.height(),
                     QImage::Format_RGB32);
        QPainter painter(&sheet);
        for (int index = 0; index < std::ssize(tiles); ++index)
            painter.drawImage(index % columns * size.width(), index / columns * size.height(), tiles[index]);
        QVERIFY(sheet.save(m_folder.filePath(name)));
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
        for (const QString& folder : QStringList{"tiles", "mixed", "torn", "short"})
            writeFolder(folder, shuffledTiles({32, 32}, {0}));
        QVERIFY(m_picture.save(m_folder.filePath("mixed/preview.png")));
        QVERIFY(QFile::resize(m_folder.filePath("torn/tile 7.PNG"), 100));
        QVERIFY(QFile::remove(m_folder.filePath("short/tile 7.PNG")));
        QVERIFY(QDir(m_folder.path()).mkdir("empty"));
        QVERIFY(QFile::rename(m_folder.filePath("tiles/0"), m_folder.filePath("tiles/a.png")));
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

    void findsTheTilesAndTheFrame_data()
    {
        QTest::addColumn<QSize>("tile");
        QTest::addColumn<std::vector<int>>("angles");
        QTest::addColumn<int>("columns");
        QTest::addColumn<QString>("options");
        const std::vector none{0};
        const std::vector halves{0, 180};
        QTest::newRow("one row") << QSize(32, 32) << std::vector{0, 90, 180, 270} << 48 << "";
        QTest::newRow("one column") << QSize(32, 32) << none << 1 << "";
        QTest::newRow("another grid") << QSize(32, 32) << none << 12 << "";
        QTest::newRow("the grid on its side") << QSize(32, 32) << none << 6 << "";
        QTest::newRow("the frame given") << QSize(32, 32) << none << 48 << "--grid 8x6";
        QTest::newRow("both given") << QSize(32, 32) << none << 4 << "--grid 8x6 --tile 32";
        QTest::newRow("oblongs") << QSize(64, 32) << halves << 4 << "";
        QTest::newRow("oblongs by their grid") << QSize(32, 48) << none << 8 << "--grid 8x4";
        QTest::newRow("oblongs in a square grid") << QSize(64, 48) << halves << 4 << "--tile 64X48";
        QTest::newRow("oblongs in a row") << QSize(64, 32) << none << 24 << "";
        QTest::newRow("upright strips") << QSize(16, 192) << halves << 16 << "";
        QTest::newRow("level strips") << QSize(256, 16) << none << 1 << "";
    }
    void findsTheTilesAndTheFrame()
    {
        QFETCH(QSize, tile);
        QFETCH(std::vector<int>, angles);
        QFETCH(int, columns);
        QFETCH(QString, options);
        writeSheet("sheet.png", shuffledTiles(tile, angles), columns);
        const Outcome outcome = run(("solve sheet.png --out solved.png " + options).split(' ', Qt::SkipEmptyParts));
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        QVERIFY2(QImage(m_folder.filePath("solved.png")) == whole(), qPrintable(outcome.errors));
    }

    void eachLineOfAFolderPlacesItsFile_data()
    {
        QTest::addColumn<QSize>("tile");
        QTest::addColumn<QString>("options");
        QTest::newRow("squares") << QSize(32, 32) << "";
        QTest::newRow("oblongs") << QSize(64, 32) << "";
        QTest::newRow("strips") << QSize(32, 192) << "";
        QTest::newRow("the frame given") << QSize(32, 64) << "--grid 8x3";
    }
    void eachLineOfAFolderPlacesItsFile()
    {
        QFETCH(QSize, tile);
        QFETCH(QString, options);
        const QString folder = QString::fromUtf8(QTest::currentDataTag());
        writeFolder(folder, shuffledTiles(tile, {0, 90, 180, 270}));
        const QStringList words =
            QStringList{"solve", folder, "--out", folder + "/solved.png"} + options.split(' ', Qt::SkipEmptyParts);
        const Outcome outcome = run(words);
        QCOMPARE(QImage(m_folder.filePath(folder + "/solved.png")), whole());
        const QStringList lines = outcome.results.trimmed().split('\n');
        QCOMPARE(lines.size(), 256 * 192 / tile.width() / tile.height());
        for (const QString& line : lines) {
            const auto number = [&](int word) { return line.section(' ', word, word).toInt(); };
            const QImage file(m_folder.filePath(folder + '/' + line.section(' ', 6)));
            QCOMPARE(file.transformed(QTransform().rotate(number(4))),
                     whole().copy({QPoint((number(2) - 1) * tile.width(), (number(3) - 1) * tile.height()), tile}));
        }
        // The picture that the first run left in the folder is no tile.
        QCOMPARE(run(words).results, outcome.results);
    }

    void saysWhenThereIsNothingToGoOn()
    {
        const Outcome blank = run({"solve", "blank.png", "--tile", "16"});
        QCOMPARE(blank.results.count('\n'), 192);
        QVERIFY2(blank.errors.contains("nothing to go on"), qPrintable(blank.errors));
        QVERIFY(!run({"solve", "puzzle.jpg"}).errors.contains("nothing to go on"));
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
        NEEDS_LIMITS();
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot start under a limit on the address space.");
#endif
        // Its 236 million pixels take 29 MB as they are stored, and over 700 MB in colour.
        QImage huge(15'360, 15'360, QImage::Format_Mono);
        huge.fill(0);
        QVERIFY(huge.save(m_folder.filePath("huge.png")));
        for (const QString& options : QStringList{"", "--grid 30x30"}) {
            const Outcome outcome = run({"-c", R"(ulimit -v 600000 && exec "$0" solve huge.png )" + options,
                                         test::builtProgram("beetledeck-cli")},
                                        "sh");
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
        QTest::newRow("grid against tile") << "solve puzzle.jpg --grid 8x6 --tile 64" << "there are 12 tiles";
        QTest::newRow("garbled tile") << "solve puzzle.jpg --tile 32by16" << "32by16";
        QTest::newRow("thin strips") << "solve puzzle.jpg --tile 4x192" << "from 8 to 512";
        QTest::newRow("no tiles") << "solve empty" << "no JPEG or PNG picture in empty";
        QTest::newRow("mixed sizes") << "solve mixed" << "preview.png has 261x201 pixels";
        QTest::newRow("torn tile") << "solve torn" << "tile 7.PNG: The PNG is broken";
        QTest::newRow("missing tile") << "solve short" << "47 tiles fill no frame";
        QTest::newRow("unfit frame") << "solve tiles --grid 7x7" << "there are 48 tiles";
        QTest::newRow("tile of a folder") << "solve tiles --tile 32" << "each file is a tile";
        QTest::newRow("solved over a tile") << "solve tiles --out tiles/a.png" << "overwritten";
        QTest::newRow("unfit tile") << "solve puzzle.jpg --tile 31" << "do not fill";
        QTest::newRow("garbled grid") << "solve puzzle.jpg --grid 8by6" << "8by6";
        QTest::newRow("unfit grid") << "solve puzzle.jpg --grid 4x6" << "there are 48 tiles";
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
