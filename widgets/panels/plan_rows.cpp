#include "widgets/panels/plan_rows.h"

#include "widgets/common/marks.h"
#include "widgets/panels/placeholder_text.h"
#include "widgets/panels/plan_reasons.h"

#include <QHelpEvent>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace beetledeck {
namespace {

using Stage = Plan::Stage;

/// The operator's draft, the offers, the accepted plans that wait for their time, the running and the rejected ones.
std::vector<PlanRows::Row> rowsIn(const PlanBook& book)
{
    std::vector<PlanRows::Row> rows;
    for (const Stage stage : {Stage::Offered, Stage::Accepted, Stage::Running, Stage::Rejected}) {
        for (int rank = 0; Plan & plan : book.in(stage)) {
            const bool isRanked = stage == Stage::Offered && plan.source != Plan::Source::Draft;
            rows.push_back({std::move(plan), isRanked ? ++rank : 0});
        }
    }
    std::ranges::stable_partition(
        rows, [draft = book.draft()](const auto& row) { return draft && row.plan.id == draft->id; });
    return rows;
}

int idOf(const PlanRows::Row& row)
{
    return row.plan.id;
}

/// What has become of a plan. For a plain offer, it is the gain.
QString tagOf(const PlanRows::Row& row, const PlanTexts& texts)
{
    if (row.hasLapsed)
        return PlanRows::tr("withdrawn");
    switch (row.plan.stage) {
    case Stage::Offered: return texts.gain(row.plan);
    case Stage::Accepted: return PlanRows::tr("accepted");
    case Stage::Running: return PlanRows::tr("running");
    case Stage::Rejected: return PlanRows::tr("rejected");
    default: return PlanRows::tr("over");
    }
}

} // namespace

class PlanRows::Delegate : public QStyledItemDelegate {
public:
    explicit Delegate(PlanRows& list) : QStyledItemDelegate(&list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme(option.palette);
        const Row& row = m_list.m_rows[index.row()];
        const PlanTexts& texts = *m_list.m_task.planTexts;
        const bool isOffered = row.plan.stage == Stage::Offered && !row.hasLapsed;
        const bool runs = row.plan.stage == Stage::Running && !row.hasLapsed;
        if (m_list.m_subjects.contains(row.plan.id) || row.plan.id == m_list.pointedPlan())
            painter->fillRect(option.rect, translucent(theme.ours, row.plan.id == m_list.m_chosen ? 0.34 : 0.2));
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), translucent(theme.line, 0.5));

        QRect room = option.rect.marginsRemoved(margins);
        const int side = option.fontMetrics.height() + gap::tight;
        const QRect badge(room.left(), room.center().y() - side / 2, side, side);
        const bool isStarred = isOffered && row.plan.recommended && m_list.m_subjects.size() < 2;
        room.setLeft(badge.right() + gap::normal);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setFont(boldFont(option.font));
        painter->setPen(theme.ours);
        if (row.rank > 0)
            drawNumberBadge(*painter, QRectF(badge).center(), QString::number(row.rank), theme);
        else
            painter->drawText(badge, Qt::AlignCenter, runs ? QString("▶") : isOffered ? QString("✎") : QString());

        QRect tag;
        const bool isGain = tagOf(row, texts).startsWith('+');
        painter->setFont(isGain ? boldFont(option.font) : option.font);
        painter->setPen(runs ? theme.ours : isGain ? theme.ink : theme.faint);
        painter->drawText(room, Qt::AlignRight | Qt::AlignVCenter, tagOf(row, texts), &tag);
        room.setRight(room.right() - tag.width() - gap::tight);
        const auto write = [&](const QString& text, Qt::Alignment place, const QColor& colour) {
            painter->setPen(colour);
            painter->drawText(room, static_cast<int>(place),
                              option.fontMetrics.elidedText(text, Qt::ElideRight, room.width()));
        };
        painter->setFont(option.font);
        write(texts.title(row.plan) + (isStarred ? QString(" ★") : QString()), Qt::AlignTop,
              isOffered || runs ? theme.ink : theme.faint);
        write(texts.summary(row.plan), Qt::AlignBottom, theme.faint);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override
    {
        return QSize(0, 2 * option.fontMetrics.height() + 2).grownBy(margins);
    }

private:
    static constexpr QMargins margins{6, 6, 6, 6};

    PlanRows& m_list;
};

PlanRows::PlanRows(const Task& task) : m_task(task)
{
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::NoFocus);
    setMouseTracking(true);
    setUniformItemSizes(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new Delegate(*this));
}

void PlanRows::present(const PlanBook& book, int chosen, std::set<int> subjects, bool listsRunning)
{
    m_subjects = std::move(subjects);
    std::vector<Row> rows = rowsIn(book);
    if (!listsRunning)
        std::erase_if(rows, [](const Row& row) { return row.plan.stage == Stage::Running; });
    if (m_pointer || (chosen != 0 && rowOf(chosen))) {
        std::vector<Row> kept;
        for (const Row& row : m_rows) {
            const int id = row.plan.id;
            const Plan* plan = book.find(id);
            if (const auto fresh = std::ranges::find(rows, id, idOf); fresh != rows.end()) {
                kept.push_back(std::move(*fresh));
                rows.erase(fresh);
            } else if (m_pointer || id == chosen) {
                kept.push_back({.plan = plan ? *plan : row.plan, .hasLapsed = plan == nullptr});
            }
        }
        // Rows are only added while the pointer rests here, so there is a limit.
        constexpr std::size_t mostRows = 100;
        rows.insert(rows.begin(), kept.begin(), kept.end());
        rows.resize(std::min(rows.size(), std::max(kept.size(), mostRows)));
    }
    m_rows = std::move(rows);
    while (count() > std::ssize(m_rows))
        delete takeItem(count() - 1);
    for (int index = 0; index < std::ssize(m_rows); ++index) {
        if (index == count())
            addItem(QString());
        const Plan& plan = m_rows[index].plan;
        item(index)->setText(m_task.planTexts->title(plan));
        if (plan.id == chosen && chosen != m_chosen && !m_pointer)
            scrollToItem(item(index));
    }
    if (std::exchange(m_chosen, chosen) != 0 && chosen == 0 && !m_pointer)
        scrollToTop();
    viewport()->update();
}

const PlanRows::Row* PlanRows::rowOf(int id) const
{
    const auto row = std::ranges::find(m_rows, id, idOf);
    return row == m_rows.end() ? nullptr : &*row;
}

int PlanRows::pointedPlan() const
{
    const int row = m_pointer ? indexAt(*m_pointer).row() : -1;
    return row < 0 ? 0 : m_rows[row].plan.id;
}

bool PlanRows::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        m_pointer.reset();
        if (event->type() == QEvent::MouseMove)
            m_pointer = static_cast<QMouseEvent*>(event)->position().toPoint();
        emit pointerMoved();
    } else if (const Row* row = event->type() == QEvent::ToolTip ? rowOf(pointedPlan()) : nullptr) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           plainTip((reasonsFor(row->plan, *m_task.planTexts)
                                     << tr("In a typed directive, it is plan %1").arg(row->plan.id))
                                        .join('\n')),
                           this);
        return true;
    }
    return QListWidget::viewportEvent(event);
}

void PlanRows::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    if (count() == 0)
        paintPlaceholder(*viewport(), tr("The pilot has no new plan to offer now."));
}

} // namespace beetledeck
