#pragma once

#include "games/jigsaw/model/snapshot.h"
#include "games/jigsaw/model/truth.h"
#include "games/jigsaw/server/puzzle_maker.h"

#include <deque>
#include <future>

namespace beetledeck::jigsaw {

class Referee : public beetledeck::Referee {
public:
    explicit Referee(const WorldSetup& setup);
    static std::vector<Parameter> parameters();

    Reply answer(int team, const Command& command) override;
    void endTurn() override;
    double score(int team) const override { return m_scores[team]; }
    bool over() const override { return m_number > m_settings.integer("rounds"); }
    void archive(StateArchive& archive) override;
    std::shared_ptr<const beetledeck::Truth> reveal() const override;
    void setNextPicture(const QString& path) override;
    QString problem() const override { return m_problem; }
    void cutRoundShort() override { m_cutShort = isOpen(); }

    bool isOpen() const { return !over() && m_made && m_turn >= m_opensAt; }
    /// The right answers for the tiles that nobody has placed yet.
    const std::vector<Placement>& unplaced() const { return m_unplaced; }

private:
    /// The round that spectators see: the open one, or the last one during a pause.
    struct ShownRound {
        int number = 0;
        std::shared_ptr<const Puzzle> puzzle;
        std::vector<PlacedTile> placed;
    };

    Reply changes(const Command& command) const;
    void scheduleRound();
    void makeRound();
    void remakeRounds(int number, int shownNumber);

    Settings m_settings;
    PuzzleMaker m_maker;
    int m_turn = 0;
    int m_number = 1;
    int m_opensAt = 0;
    bool m_made = false;
    QString m_problem;
    bool m_cutShort = false;
    QImage m_nextPicture;
    Round m_round;
    std::vector<Placement> m_unplaced;
    std::map<int, Placement> m_guesses;
    std::deque<Reply> m_recentChanges;
    std::vector<double> m_scores;
    std::vector<Placement> m_answers; ///< for all the round's tiles, placed or not
    std::shared_ptr<const Puzzle> m_puzzle;
    ShownRound m_shownRound;
    /// A contest makes the next round in the background, because making it between rounds would lengthen that turn.
    bool m_isContest;
    std::future<PuzzleMaker::MadeRound> m_nextRound;
};

} // namespace beetledeck::jigsaw
