#include "games/jigsaw/model/state.h"
#include "games/jigsaw/pictures/archive.h"
#include "games/jigsaw/pictures/scramble.h"
#include "games/jigsaw/scenery/scenery.h"
#include "games/jigsaw/server/referee.h"
#include "games/jigsaw/task.h"
#include "tests/support/checks.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTemporaryDir>

using namespace beetledeck;
using namespace beetledeck::jigsaw;

class JigsawRulesTest : public QObject {
    Q_OBJECT

    Match makeMatch(Overrides changes, int teams = 1)
    {
        changes.merge(Overrides{{"columns", 8}, {"rows", 6}, {"tile", 16}, {"first_round_turn", 0}});
        const ServerKind kind = test::kindOf(task());
        return {kind, test::worldOf(kind, changes, teams, 1, m_archives.path())};
    }
    static const jigsaw::Referee& world(const Match& match)
    {
        return dynamic_cast<const jigsaw::Referee&>(match.referee());
    }
    static Placement wrong(Placement placement) { return {placement.tile, placement.cell, (placement.turns + 1) & 3}; }

    QTemporaryDir m_archives;
    static constexpr Grid grid{8, 6};

private slots:
    void theAnswerRebuildsThePicture()
    {
        Random random(1);
        const QImage picture = paintScenery({8 * 16, 6 * 16}, 1);
        const Scrambled puzzle = scramble(picture, 16, random);
        for (const Placement& placement : puzzle.truth)
            QCOMPARE(tileImage(puzzle.image, grid, placement.tile, placement.turns),
                     tileImage(picture, grid, Tile(placement.cell.value), 0));
        QCOMPARE(paintScenery(picture.size(), 1), picture);
        QVERIFY(paintScenery(picture.size(), 2) != picture);

        QImage marked(16, 16, QImage::Format_RGB32);
        marked.fill(Qt::black);
        marked.setPixel(0, 0, 0xffffffff);
        QCOMPARE(tileImage(marked, {1, 1}, Tile(0), 1).pixel(15, 0), 0xffffffff);
    }

    void aRoundArrivesAsAJpegInAnEncryptedArchive()
    {
        Match match = makeMatch({});
        const Round round = readInfo(match.call(0, {&verb::info}));
        Progress progress;
        const QString archive = m_archives.filePath(QString::fromStdString(round.name) + ".zip");
        const QByteArray file = unpackPicture(archive, QString::fromStdString(round.password), progress);
        QCOMPARE(QImage::fromData(file, "JPEG").size(), QSize(128, 96));
        QVERIFY(!test::readFile(archive).contains(file.left(64)));
    }

    void theLastGuessCountsAndThePointIsShared()
    {
        Match match = makeMatch({}, 4);
        const Placement right = world(match).unplaced()[5];
        for (int team = 0; team < 4; ++team)
            match.call(team, placementCommand(verb::guess, right, grid));
        match.call(3, placementCommand(verb::guess, wrong(right), grid));
        match.endTurn();
        QCOMPARE(match.call(0, {&verb::points}).lines[0], "0.333");
        QCOMPARE(match.scores()[3], 0);
        const Changes changes = readChanges(match.call(0, {&verb::changes}), grid);
        QCOMPARE(changes.tilesLeft, 47);
        QVERIFY(changes.placed.size() == 1 && changes.placed[0].placement == right && changes.placed[0].teams == 3);

        QVERIFY(match.call(3, placementCommand(verb::guess, right, grid)).ok());
        match.endTurn();
        QCOMPARE(match.scores()[3], 0);
    }

    void aRoundOpensOnScheduleOrAfterTheOneBefore()
    {
        Match match =
            makeMatch({{"columns", 1}, {"rows", 1}, {"first_round_turn", 2}, {"round_turns", 10}, {"rounds", 3}});
        std::vector<int> openings;
        for (const int solvedInTurn : {4, 30, 33}) {
            while (readInfo(match.call(0, {&verb::info})).password.empty())
                match.endTurn();
            openings.push_back(match.turn());
            while (match.turn() < solvedInTurn)
                match.endTurn();
            match.call(0, placementCommand(verb::guess, world(match).unplaced()[0], {1, 1}));
            match.endTurn();
        }
        QCOMPARE(openings, std::vector({2, 12, 32}));
        QCOMPARE(match.call(0, {&verb::info}).code, 104);
    }

    void aLatecomerCatchesUpAsFarAsTheServerRemembers()
    {
        for (const int flashback : {100, 10}) {
            Match match = makeMatch({{"flashback", flashback}}, 2);
            for (int turn = 0; turn < 40; ++turn) {
                match.call(1, placementCommand(verb::guess, world(match).unplaced()[0], grid));
                match.endTurn();
            }
            test::Desk<State> desk{match};
            desk.settle();
            desk.nextTurn();
            QCOMPARE(desk.state.tilesLeft(), 8);
            QCOMPARE(std::ssize(desk.state.board().confirmed()), std::min(flashback, 40));
            QVERIFY(desk.state.pendingQueries(25).empty());
        }
    }

    void pinsAreGuessedOneATurnAndAWrongGroupGoesTogether()
    {
        Match match = makeMatch({});
        const std::vector<Placement> truth = world(match).unplaced();
        test::Desk<State> desk{match};
        desk.settle();
        for (const Pin& pin : {Pin{truth[0]}, Pin{wrong(truth[1]), 7}, Pin{wrong(truth[2]), 7}, Pin{truth[3]}}) {
            Command command = placementCommand(verb::pin, pin.placement, grid);
            command.arguments.push_back(pin.group);
            desk.send(command);
        }
        desk.settle();
        QVERIFY(desk.state.overrules(placementCommand(verb::guess, truth[9], grid)));
        for (const int score : {1, 1, 2}) {
            desk.nextTurn();
            QCOMPARE(desk.state.score(), score);
        }
        QVERIFY(desk.state.board().refuted() == std::vector{wrong(truth[1])});
        QVERIFY(desk.state.board().confirmation(truth[3].tile)->ours);
        QVERIFY_THROWS_EXCEPTION(net::Refusal, desk.send(placementCommand(verb::pin, truth[0], grid)));
    }

    void aGuessAcrossSkippedTurnsIsNotRefuted()
    {
        Match match = makeMatch({});
        test::Desk<State> desk{match};
        desk.settle();
        const Placement right = world(match).unplaced()[0];
        match.endTurn();
        desk.send(placementCommand(verb::guess, right, grid), Origin::Pilot);
        match.call(0, placementCommand(verb::guess, wrong(right), grid));
        desk.nextTurn();
        QVERIFY(desk.state.board().refuted().empty());
    }

    void thePasswordIsConcealed()
    {
        Exchange exchange{.command = {&verb::info}, .reply = Reply::data({"tower  s3cret 4 3"})};
        task().clientSide->conceal(exchange);
        QCOMPARE(exchange.reply.lines[0], "tower  *** 4 3");
    }
};

BEETLEDECK_SUITE(JigsawRulesTest)
#include "rules_test.moc"
