#pragma once

#include "games/jigsaw/model/snapshot.h"

namespace beetledeck::jigsaw {

/// For replays: shows each round's picture and the solver's proposals from the journal, and solves nothing.
class Spectator : public Player {
public:
    explicit Spectator(AttachmentReader readAttachment) : m_readAttachment(std::move(readAttachment)) {}

    GameState& state() override { return m_state; }
    Orders plan(const PlanContext& /*context*/) override { return {}; }
    void attend() override;
    std::shared_ptr<const beetledeck::Snapshot> snapshot() const override;
    QString problem() const override { return m_puzzle ? QString() : m_problem; }

private:
    AttachmentReader m_readAttachment;
    State m_state;
    std::shared_ptr<const Puzzle> m_puzzle;
    QString m_problem; ///< why there is no puzzle
};

} // namespace beetledeck::jigsaw
