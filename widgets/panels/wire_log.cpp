#include "widgets/panels/wire_log.h"

#include "widgets/common/elided_label.h"
#include "widgets/common/marks.h"
#include "widgets/panels/command_line.h"

#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableView>

namespace beetledeck {
namespace {

enum class WireSource { All, Pilot, Operator, Failures, Bot };

} // namespace

class WireLog::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_rows.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const WireEntry& entry = m_rows[index.row()];
        const auto line = [&] {
            return QString("%1  %2 → %3").arg(QString::number(entry.turn), entry.command, entry.reply);
        };
        if (role == Qt::DisplayRole || role == Qt::ToolTipRole)
            return role == Qt::DisplayRole ? line() : plainTip(line());
        if (role != Qt::ForegroundRole)
            return {};
        const Theme theme(QApplication::palette());
        return entry.failed                                                   ? theme.danger
               : entry.origin == Origin::Routine                              ? theme.faint
               : entry.origin == Origin::Pilot || entry.origin == Origin::Bot ? theme.ink
                                                                              : theme.ours;
    }

    /// Returns how many old rows had to go.
    int append(const std::vector<WireEntry>& entries)
    {
        if (entries.empty())
            return 0;
        beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(entries.size()) - 1);
        m_rows.insert(m_rows.end(), entries.begin(), entries.end());
        endInsertRows();
        const int excess = rowCount({}) - int{wireEntriesKept};
        if (excess <= 0)
            return 0;
        beginRemoveRows({}, 0, excess - 1);
        m_rows.erase(m_rows.begin(), m_rows.begin() + excess);
        endRemoveRows();
        return excess;
    }

    void clear()
    {
        beginResetModel();
        m_rows.clear();
        endResetModel();
    }

private:
    std::deque<WireEntry> m_rows;
};

WireLog::WireLog(const Task& task)
    : m_model(new Model(this)), m_filter(new QLineEdit), m_source(new QComboBox), m_table(new QTableView),
      m_commandLine(new CommandLine(task))
{
    m_filter->setObjectName("filter");
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_source->addItems({tr("Everything"), tr("Pilot's"), tr("Mine"), tr("Failures"), tr("Bot's")});
    m_table->setModel(m_model);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setTabKeyNavigation(false);
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 1);
    auto* advice = new ElidedLabel;
    advice->setObjectName("advice");
    advice->hide();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 2, 2, 2);
    grid->setSpacing(2);
    grid->addWidget(m_filter, 0, 0);
    grid->addWidget(m_source, 0, 1);
    grid->addWidget(m_table, 1, 0, 1, 2);
    grid->addWidget(advice, 2, 0, 1, 2);
    grid->addWidget(m_commandLine, 3, 0, 1, 2);

    connect(m_filter, &QLineEdit::textChanged, this, &WireLog::refilter);
    connect(m_source, &QComboBox::currentIndexChanged, this, &WireLog::refilter);
    connect(m_commandLine, &CommandLine::advised, advice, [advice](const QString& text) {
        advice->setLine(text);
        advice->setVisible(!text.isEmpty());
    });
    QScrollBar* bar = m_table->verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { m_follows = bar->sliderPosition() >= bar->maximum(); });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_follows)
            bar->setValue(bar->maximum());
    });
}

void WireLog::present(const std::deque<WireEntry>& latest, qint64 count)
{
    const auto fresh = latest.end() - std::min<qint64>(count - m_count, std::ssize(latest));
    m_count = count;
    m_entries.insert(m_entries.end(), fresh, latest.end());
    while (m_entries.size() > wireEntriesKept)
        m_entries.pop_front();

    std::vector<WireEntry> passing;
    std::copy_if(fresh, latest.end(), std::back_inserter(passing), std::bind_front(&WireLog::passes, this));
    QScrollBar* bar = m_table->verticalScrollBar();
    const int dropped = m_model->append(passing);
    bar->setValue(m_follows ? bar->maximum() : bar->value() - dropped);
}

void WireLog::clear()
{
    m_entries.clear();
    m_count = 0;
    refilter();
}

bool WireLog::passes(const WireEntry& entry) const
{
    const auto source = static_cast<WireSource>(m_source->currentIndex());
    const bool mine = entry.origin == Origin::Operator || entry.origin == Origin::Standing;
    if ((source == WireSource::Pilot && entry.origin != Origin::Pilot) || (source == WireSource::Operator && !mine) ||
        (source == WireSource::Failures && !entry.failed) || (source == WireSource::Bot && entry.origin != Origin::Bot))
        return false;
    const QString wanted = m_filter->text().trimmed();
    return entry.command.contains(wanted, Qt::CaseInsensitive) || entry.reply.contains(wanted, Qt::CaseInsensitive);
}

void WireLog::refilter()
{
    std::vector<WireEntry> passing;
    std::ranges::copy_if(m_entries, std::back_inserter(passing), std::bind_front(&WireLog::passes, this));
    m_follows = true;
    m_model->clear();
    m_model->append(passing);
}

} // namespace beetledeck
