#include "games/common/random.h"
#include "games/drills/checkers.h"
#include "tests/support/suite.h"

using namespace beetledeck;
using namespace beetledeck::drills;

class CheckersTest : public QObject {
    Q_OBJECT

    /// A board of letters with a rim of '#', played by really taking the men off.
    using Letters = std::array<std::string, 12>;

    static void jump(Letters board, int row, int column, bool hasJumped, std::set<std::pair<int, int>>& ends)
    {
        bool stuck = true;
        for (const int side : {-1, 1}) {
            if (board[row - 1][column + side] == 'b' && board[row - 2][column + 2 * side] == '.') {
                Letters after = board;
                after[row][column] = after[row - 1][column + side] = '.';
                jump(after, row - 2, column + 2 * side, true, ends);
                stuck = false;
            }
        }
        if (stuck && hasJumped)
            ends.emplace(row, column);
    }

private slots:
    void agreesWithTryingEveryMove()
    {
        Random random(1);
        int chains = 0;
        for (int trial = 0; trial < 500; ++trial) {
            Letters board;
            board.fill(std::string(12, '#'));
            std::vector<std::pair<int, int>> places(1);
            Position position;
            for (int index = 0; index < 64; ++index) {
                const int row = index / 8 + 2;
                const int column = index % 8 + 2;
                if ((row + column) % 2 == 0)
                    continue;
                const char man = board[row][column] = random.chance(0.3) ? 'b' : random.chance(0.15) ? 'w' : '.';
                if (man != '.')
                    (man == 'b' ? position.black : position.white).emplace(static_cast<int>(places.size()));
                places.emplace_back(row, column);
            }
            std::map<Square, std::set<std::pair<int, int>>> jumps;
            bool mustJump = false;
            for (const Square man : position.white) {
                jump(board, places[man.value].first, places[man.value].second, false, jumps[man]);
                mustJump |= !jumps[man].empty();
            }
            for (const Square from : position.white) {
                for (int to = 1; to <= 32; ++to) {
                    const auto [row, column] = places[to];
                    const bool isStep =
                        row == places[from.value].first - 1 && std::abs(column - places[from.value].second) == 1;
                    const Verdict verdict = judge(position, from, Square(to));
                    QCOMPARE(verdict.legal(),
                             mustJump ? jumps[from].contains(places[to]) : isStep && board[row][column] == '.');
                    QCOMPARE(verdict.reason == nullptr, verdict.legal());
                    chains += verdict.path.size() > 2 ? 1 : 0;
                }
            }
        }
        QVERIFY(chains > 50);
    }
};

BEETLEDECK_SUITE(CheckersTest)
#include "checkers_test.moc"
