#include "widgets/jigsaw/round_card.h"

#include "widgets/common/widget_makers.h"
#include "widgets/jigsaw/drawing/tile_marks.h"

#include <QLabel>

namespace beetledeck::jigsaw::ui {

namespace {

constexpr QSize thumbnailSize(140, 120);

} // namespace

RoundCard::RoundCard() : m_picture(new QLabel), m_text(plainLabel({}))
{
    m_picture->setObjectName("finishedPicture");
    m_text->setObjectName("roundSummary");
    m_text->setAlignment(Qt::AlignTop);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 0, 0);
    row->addWidget(m_picture, 0, Qt::AlignTop);
    row->addWidget(m_text, 1);
}

void RoundCard::present(const std::shared_ptr<const Snapshot>& snapshot)
{
    const State& state = snapshot->state;
    const bool isOpen = state.phase() == State::Phase::Open;
    const RoundSummary& summary = isOpen ? state.lastSummary() : state.summary();
    // The next round may open in the very turn in which this one ends.
    for (const auto& seen : {snapshot, std::exchange(m_previous, snapshot)}) {
        if (seen && seen->puzzle && seen->puzzle->name == summary.name && m_pictured != summary.name)
            keepPicture(seen);
    }
    m_isBlank = summary.name.empty();
    m_picture->setVisible(m_pictured == summary.name);

    QStringList lines = {
        (isOpen ? tr("The last round, %1") : tr("Round %1 is over")).arg(QString::fromStdString(summary.name)),
        tr("Points: %1 of %L2").arg(formatNumber(summary.points, 2)).arg(summary.tiles),
        tr("Right: %L1, shared: %L2").arg(summary.right).arg(summary.shared), tr("Wrong: %L1").arg(summary.wrong)};
    if (state.phase() == State::Phase::GameOver)
        lines << tr("Game over: there are no more puzzles");
    else if (!isOpen)
        lines << tr("Next: %1, %2×%3 tiles")
                     .arg(QString::fromStdString(state.nextRoundName()), QString::number(state.nextGrid().columns),
                          QString::number(state.nextGrid().rows));
    m_text->setText(lines.join('\n'));
}

void RoundCard::keepPicture(const std::shared_ptr<const Snapshot>& snapshot)
{
    const ShownBoard finished(snapshot, true);
    TableFragment tiles;
    for (int index = 0; index < finished.grid().size(); ++index) {
        if (const ShownCell& content = finished.at(Cell(index)); content.filled())
            tiles.push_back(finished.grid().laid(content.placement));
    }
    if (tiles.empty())
        return;
    m_pictured = snapshot->puzzle->name;
    QImage thumbnail = fragmentPicture(*snapshot->puzzle, tiles)
                           .scaled(thumbnailSize * devicePixelRatioF(), Qt::KeepAspectRatio, Qt::SmoothTransformation);
    thumbnail.setDevicePixelRatio(devicePixelRatioF());
    m_picture->setPixmap(QPixmap::fromImage(thumbnail));
}

} // namespace beetledeck::jigsaw::ui
