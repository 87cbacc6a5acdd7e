#include "widgets/jigsaw/doubt_panel.h"

#include "widgets/common/widget_makers.h"
#include "widgets/jigsaw/drawing/tile_marks.h"
#include "widgets/jigsaw/editing/tuning.h"

#include <QLabel>
#include <QPushButton>

namespace beetledeck::jigsaw::ui {

namespace {

constexpr int largestCard = 168;

/// One candidate among the neighbours that it would have.
class CandidateCard : public QAbstractButton {
public:
    CandidateCard(const DoubtPanel& panel, const BoardEditModel& editModel, int index)
        : m_panel(panel), m_editModel(editModel), m_index(index)
    {
        setObjectName(QString("candidate%1").arg(index + 1));
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::NoFocus);
        setMinimumSize(60, 60);
    }

    QSize sizeHint() const override { return {largestCard, largestCard}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme theme(palette());
        QPainter painter(this);
        const int side = std::min(width(), height());
        const QRect card(0, (height() - side) / 2, side, side);
        painter.fillRect(card, theme.ground);
        const auto& doubt = m_panel.doubt();
        if (!doubt || m_index >= std::ssize(doubt->candidates))
            return;
        const LaidTile laid = m_editModel.shown().grid().laid(doubt->candidates[m_index].placement);
        const int tileSide = side * 2 / 5;
        QRect middle(0, 0, tileSide, tileSide);
        middle.moveCenter(card.center());
        painter.setClipRect(card);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.setOpacity(isEnabled() ? 1 : 0.3);
        drawSurroundings(painter, middle, m_editModel.shown(), laid.spot, {laid}, theme);
        dimDoubtfulNeighbours(painter, middle, laid.spot, theme);
        // The seams are marked by ticks on the card's edge, because a frame around the tile would cover them.
        for (const int along : {0, tileSide}) {
            for (const int edge : {0, side - 6}) {
                painter.fillRect(middle.left() + along, card.top() + edge, 1, 6, theme.ink);
                painter.fillRect(card.left() + edge, middle.top() + along, 6, 1, theme.ink);
            }
        }
        drawBadge(painter, card, QString(" %1 ").arg(m_index + 1), theme.ours);
        const QString percent = QString(" %1% ").arg(qRound(100 * doubt->candidates[m_index].confidence));
        drawCornerLabel(painter, card, percent, theme);
        painter.setPen(underMouse() ? QPen(theme.ours, 4) : QPen(theme.line, 1));
        painter.drawRect(card.adjusted(0, 0, -1, -1));
    }

private:
    /// Dims the neighbours that are probably wrong, so that the operator does not judge the candidate by them.
    void dimDoubtfulNeighbours(QPainter& painter, const QRect& middle, Spot spot, const Theme& theme) const
    {
        const ShownBoard& shown = m_editModel.shown();
        std::map<Spot, float> trusts;
        float best = 0;
        for (int around = 0; around < 9; ++around) {
            const Spot offset{around % 3 - 1, around / 3 - 1};
            if (const auto cell = shown.grid().cellAt(spot + offset); cell && offset != Spot())
                best = std::max(best, trusts[offset] = shown.at(*cell).trust);
        }
        for (const auto& [offset, trust] : trusts) {
            if (trust < viewTuning.dimmedTrust * best)
                painter.fillRect(middle.translated(offset.x * middle.width(), offset.y * middle.height()),
                                 translucent(theme.ground, 0.6));
        }
    }

    const DoubtPanel& m_panel;
    const BoardEditModel& m_editModel;
    int m_index;
};

} // namespace

DoubtPanel::DoubtPanel(BoardEditModel& editModel) : m_editModel(editModel), m_question(new QLabel)
{
    hide();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 0, 0);
    row->setSpacing(4);
    for (int index = 0; index < candidatesInDoubt; ++index) {
        row->addWidget(m_cards.emplace_back(new CandidateCard(*this, editModel, index)));
        connect(m_cards.back(), &QAbstractButton::clicked, this, [this, index] { pick(index); });
    }

    m_question->setObjectName("question");
    m_question->setWordWrap(true);
    m_question->setAlignment(Qt::AlignTop);
    m_question->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout;
    column->addWidget(m_question, 1);
    row->addLayout(column, 1);
    m_none = addButton(column, "noneOfThese", tr("None of these (0)"), this, &DoubtPanel::rejectAll);
    m_skip = addButton(column, "skipDoubt", tr("Skip (D)"), this, &DoubtPanel::ask);
    QAbstractButton* close = addButton(column, "closeDoubts", tr("Close (Esc)"), this, &DoubtPanel::finish);
    for (QAbstractButton* button : {m_none, m_skip, close})
        button->setFocusPolicy(Qt::NoFocus);
    connect(&editModel, &BoardEditModel::shownChanged, this, &DoubtPanel::updateFromModel);
}

void DoubtPanel::ask()
{
    if (m_doubt)
        m_passed.insert(m_doubt->cell);
    else if (!m_answeredRevision)
        m_passed.clear();
    m_puzzle = m_editModel.shown().puzzle();
    if (!m_editModel.shown().hints())
        return;
    m_editModel.cancelHold();
    show();
    findDoubt();
}

void DoubtPanel::pick(int index)
{
    if (m_doubt && index < std::ssize(m_doubt->candidates) && m_cards[index]->isEnabled())
        answer({placementCommand(verb::answer, m_doubt->candidates[index].placement, m_editModel.shown().grid())});
}

void DoubtPanel::rejectAll()
{
    if (!m_doubt)
        return;
    std::vector<Command> directives;
    for (const Proposal& candidate : m_doubt->candidates) {
        if (m_editModel.shown().board().isFree(candidate.placement))
            directives.push_back(placementCommand(verb::reject, candidate.placement, m_editModel.shown().grid()));
    }
    answer(std::move(directives));
}

void DoubtPanel::finish()
{
    m_doubt.reset();
    m_answeredRevision.reset();
    hide();
    emit changed();
}

void DoubtPanel::answer(std::vector<Command> directives)
{
    m_doubt.reset();
    m_editModel.editor().perform(std::move(directives));
    m_answeredRevision = m_editModel.shown().board().revision();
    refresh();
    updateFromModel();
    emit changed();
}

void DoubtPanel::updateFromModel()
{
    const ShownBoard& shown = m_editModel.shown();
    if (!isOpen())
        return;
    if (shown.puzzle() != m_puzzle || !shown.hasProposals() || !shown.hints())
        finish();
    else if (m_answeredRevision ? shown.snapshot().solvedRevision >= *m_answeredRevision
                                : m_doubt && shown.isSettled(shown.grid().spot(m_doubt->cell)))
        findDoubt();
    else
        refresh();
}

void DoubtPanel::findDoubt()
{
    const ShownBoard& shown = m_editModel.shown();
    const std::vector<Doubt>& doubts = shown.hints()->doubts;
    const auto next = std::ranges::find_if(doubts, [&](const Doubt& doubt) {
        return !m_passed.contains(doubt.cell) && shown.isOpen(shown.grid().spot(doubt.cell));
    });
    m_answeredRevision.reset();
    m_doubt = next == doubts.end() ? std::nullopt : std::optional(*next);
    refresh();
    emit changed();
}

void DoubtPanel::refresh()
{
    const ShownBoard& shown = m_editModel.shown();
    for (int index = 0; index < std::ssize(m_cards); ++index) {
        m_cards[index]->setEnabled(m_doubt && index < std::ssize(m_doubt->candidates) &&
                                   shown.board().isFree(m_doubt->candidates[index].placement));
        m_cards[index]->update();
    }
    m_none->setEnabled(m_doubt.has_value());
    m_skip->setEnabled(m_doubt.has_value());
    if (m_doubt)
        m_question->setText(tr("Which tile belongs in cell %1?").arg(placeName(m_doubt->cell.value, shown.grid())));
    else if (m_answeredRevision)
        m_question->setText(tr("The solver goes on from there…"));
    else
        m_question->setText(m_passed.empty() ? tr("The solver has no doubt left.")
                                             : tr("You have skipped the doubts that matter most. D starts again."));
}

} // namespace beetledeck::jigsaw::ui
