#include "games/common/random.h"
#include "games/drills/robots.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace beetledeck;
using namespace beetledeck::drills;

class RobotsTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithSteppingEverySecond()
    {
        Random random(1);
        int fieldsWithCommonFactor = 0;
        for (int trial = 0; trial < 600; ++trial) {
            const int width = random.between(1, 14);
            const int height = random.between(1, 14);
            fieldsWithCommonFactor += std::gcd(width, height) > 1 ? 1 : 0;
            std::vector<std::array<int, 4>> robots(random.between(1, trial % 2 == 0 ? 4 : 30));
            QString text;
            for (auto& robot : robots) {
                robot = {random.below(width), random.below(height), random.between(-30, 30), random.between(-30, 30)};
                text += QString("p=%1,%2 v=%3,%4\n").arg(robot[0]).arg(robot[1]).arg(robot[2]).arg(robot[3]);
            }
            const Swarm swarm = parseSwarm(text, QSize(width, height));

            std::pair tightest{std::numeric_limits<int>::max(), 0};
            for (int second = 0; second < width * height; ++second) {
                QPoint sum;
                std::map<std::pair<int, int>, std::int64_t> bySide;
                for (const auto& [x, y, dx, dy] : robots) {
                    sum += QPoint(x, y);
                    ++bySide[{std::clamp(x - width / 2, -1, 1), std::clamp(y - height / 2, -1, 1)}];
                }
                const std::int64_t product = bySide[{-1, -1}] * bySide[{-1, 1}] * bySide[{1, -1}] * bySide[{1, 1}];
                const std::int64_t aeonsLater = second + std::int64_t{width} * height * 5'000'000'000'000'000;
                QCOMPARE(productOf(quadrantCounts(swarm.placesAt(aeonsLater), swarm.field)), product);

                int spread = 0;
                for (auto& [x, y, dx, dy] : robots) {
                    spread += (QPoint(x, y) * static_cast<int>(robots.size()) - sum).manhattanLength();
                    x = (x + dx + 30 * width) % width;
                    y = (y + dy + 30 * height) % height;
                }
                tightest = std::min(tightest, {spread, second});
            }
            QCOMPARE(Spread(swarm).tightestSecond(), tightest.second);
        }
        QVERIFY(fieldsWithCommonFactor > 100);
    }

    void aHiddenPictureIsTheTightestFrame()
    {
        for (int seed = 1; seed <= 20; ++seed) {
            const Swarm swarm = generateSwarm(seed);
            const Spread spread(swarm);
            const int second = spread.tightestSecond();
            QVERIFY(second > 0 && spread.at(second) < 0.5 * spread.at(second + 1));
        }
    }

    void readsFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("clean") << QByteArray("p=0,4 v=3,-3\np=6,3 v=-1,2\n");
        QTest::newRow("CR alone") << QByteArray("p=0,4 v=3,-3\rp=6,3 v=-1,2\r");
        QTest::newRow("CR LF and a byte-order mark") << QByteArray("\xEF\xBB\xBFp=0,4 v=3,-3\r\np=6,3 v=-1,2\r\n");
        QTest::newRow("blank lines, no last newline") << QByteArray("\n \np=0,4 v=3,-3\n\t\np=6,3 v=-1,2");
        QTest::newRow("spaces and capitals") << QByteArray("  P = 0 , 4\t V=+3, -3 \np=6,3v=-1,2\n");
    }

    void readsFilesAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        const QTemporaryDir folder;
        const Swarm swarm =
            parseSwarm(readSwarmFile(test::writeFile(folder.filePath("rój 1.txt"), content)), std::nullopt);
        QCOMPARE(swarm.field, QSize(7, 5));
        QCOMPARE(swarm.placesAt(1), std::vector<QPoint>({{3, 1}, {5, 0}}));
    }

    void namesTheLineOfAMistake()
    {
        const auto complaint = [](const QString& text, std::optional<QSize> field = {}) {
            return test::complaintOf([&] { parseSwarm(text, field); });
        };
        VERIFY_CONTAINS(complaint(" \n"), "no robots");
        VERIFY_CONTAINS(complaint("p=1,1 v=1,1\n\np=1,1 v=1"), "Line 3 is not of the form");
        VERIFY_CONTAINS(complaint("p=1.5,1 v=1,1"), "Line 1 is not of the form");
        VERIFY_CONTAINS(complaint("p=1,1 v=1,1\np=3,1 v=0,0", QSize(3, 3)),
                        "Line 2: the robot at 3,1 is outside the field of 3x3");
        VERIFY_CONTAINS(complaint("p=-1,1 v=0,0"), "Line 1: the robot at -1,1 is outside");
        VERIFY_CONTAINS(complaint("p=4294967297,1 v=0,0"), "outside the largest field");
        for (const QString& size : QStringList{"0x5", "5", "5x5x5", "10001x1", "-1x2"})
            VERIFY_CONTAINS(test::complaintOf([&] { parseFieldSize(size); }), "WIDTHxHEIGHT");
        QCOMPARE(parseFieldSize(" 11 X 7"), QSize(11, 7));
    }
};

BEETLEDECK_SUITE(RobotsTest)
#include "robots_test.moc"
