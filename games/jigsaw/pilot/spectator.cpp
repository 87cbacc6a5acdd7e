#include "games/jigsaw/pilot/spectator.h"

#include "base/bad_input.h"
#include "games/jigsaw/pictures/reading.h"
#include "games/jigsaw/pilot/solution_notes.h"

#include <QObject>

namespace beetledeck::jigsaw {

void Spectator::attend()
{
    const Round& round = m_state.round();
    if (m_puzzle && m_puzzle->name == round.name && m_puzzle->grid == round.grid)
        return;
    m_puzzle.reset();
    m_problem = QObject::tr("This round's picture was never opened, so the journal lacks it");
    const QByteArray file = m_readAttachment(round.name);
    if (file.isEmpty())
        return;
    try {
        if (const QImage image = cropToGrid(decodePicture(file, QString::fromStdString(round.name), false), round.grid);
            !image.isNull())
            m_puzzle = std::make_shared<const Puzzle>(Puzzle{round.name, round.grid, image});
    } catch (const BadInput& fault) {
        m_problem = fault.message();
    } catch (const std::bad_alloc&) {
        m_problem = lackOfMemoryText();
    }
}

std::shared_ptr<const beetledeck::Snapshot> Spectator::snapshot() const
{
    auto picture = std::make_shared<Snapshot>();
    picture->state = m_state;
    picture->puzzle = m_puzzle;
    if (Solution solution = readSolution(m_state.plans().notes(), m_state.round()); m_puzzle && !solution.empty())
        picture->solution = std::make_shared<const Solution>(std::move(solution));
    return picture;
}

} // namespace beetledeck::jigsaw
