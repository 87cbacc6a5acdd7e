#include "widgets/common/data_table.h"

#include "widgets/common/marks.h"
#include "widgets/common/shortcut_override.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include <algorithm>
#include <numeric>

namespace beetledeck {

class DataTable::Model : public QAbstractTableModel {
public:
    Model(std::vector<Column> columns, QObject* parent) : QAbstractTableModel(parent), m_columns(std::move(columns)) {}

    const std::vector<int>& keys() const { return m_keys; }
    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_keys.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(m_columns.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const bool isText = m_columns[index.column()].isText;
        if (role == Qt::TextAlignmentRole)
            return alignment(index.column());
        if (role != Qt::DisplayRole && (role != Qt::ToolTipRole || !isText))
            return {};
        const Value value = m_reader(m_keys[index.row()], index.column());
        const QString text = value.text.isNull() ? formatNumber(value.number) : value.text;
        return role == Qt::ToolTipRole ? plainTip(text) : text;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
            return alignment(section);
        if (orientation == Qt::Vertical || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
            return {};
        return role == Qt::DisplayRole ? m_columns[section].title : m_columns[section].help;
    }

    /// Avoids resetting the model, which would lose the scroll position and a click in progress.
    void replace(std::vector<int> keys, Reader reader, int sortColumn, Qt::SortOrder order)
    {
        if (sortColumn >= 0 && sortColumn < columnCount({}))
            sortKeys(keys, reader, sortColumn, order);
        const int before = rowCount({});
        const int after = static_cast<int>(keys.size());
        if (after > before)
            beginInsertRows({}, before, after - 1);
        else if (after < before)
            beginRemoveRows({}, after, before - 1);
        m_keys = std::move(keys);
        m_reader = std::move(reader);
        if (after > before)
            endInsertRows();
        else if (after < before)
            endRemoveRows();
    }

private:
    int alignment(int column) const
    {
        return static_cast<int>(m_columns[column].isText ? Qt::AlignVCenter | Qt::AlignLeft : Qt::AlignCenter);
    }

    void sortKeys(std::vector<int>& keys, const Reader& reader, int column, Qt::SortOrder order) const
    {
        std::vector<std::pair<Value, int>> rows;
        rows.reserve(keys.size());
        for (const int key : keys)
            rows.emplace_back(reader(key, column), key);
        std::ranges::stable_sort(rows, [&](const auto& first, const auto& second) {
            const Value& low = (order == Qt::AscendingOrder ? first : second).first;
            const Value& high = (order == Qt::AscendingOrder ? second : first).first;
            return std::tie(low.number, low.text) < std::tie(high.number, high.text);
        });
        std::ranges::transform(rows, keys.begin(), &std::pair<Value, int>::second);
    }

    std::vector<Column> m_columns;
    std::vector<int> m_keys;
    Reader m_reader;
};

DataTable::DataTable(std::vector<Column> columns, QWidget* parent)
    : QTableView(parent), m_model(new Model(columns, this))
{
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setAlternatingRowColors(true);
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 5);

    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setStretchLastSection(columns.back().isText);
    if (!columns.back().isText)
        header->setSectionResizeMode(QHeaderView::Stretch);
    for (int column = 0; column < std::ssize(columns); ++column) {
        const int narrowest = fontMetrics().horizontalAdvance(QChar(u'0')) * (columns[column].isText ? 10 : 3);
        header->resizeSection(column, std::max(fontMetrics().horizontalAdvance(columns[column].title), narrowest) + 22);
    }

    claimKey(this, QKeySequence::SelectAll, [this] { selectAll(); });
    connect(header, &QHeaderView::sortIndicatorChanged, this, &DataTable::refresh);
    disconnect(header, &QHeaderView::sectionPressed, this, nullptr);
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit keyActivated(keys()[index.row()]); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (m_refreshing)
            return;
        m_selected.clear();
        for (const QModelIndex& index : selectionModel()->selectedRows())
            m_selected.insert(keys()[index.row()]);
        emit keysSelected();
    });
}

void DataTable::setRows(std::vector<int> keys, Reader reader)
{
    m_keys = std::move(keys);
    m_reader = std::move(reader);
    if (isVisible())
        refresh();
}

void DataTable::setCells(Cells cells)
{
    std::vector<int> rows(cells.size());
    std::iota(rows.begin(), rows.end(), 0);
    setRows(std::move(rows), [cells = std::move(cells)](int row, int column) { return cells[row][column]; });
}

const std::vector<int>& DataTable::keys() const
{
    return m_model->keys();
}

void DataTable::selectKeys(const std::set<int>& keys)
{
    m_selected = keys;
    showSelection(currentKey());
}

void DataTable::showSelection(std::optional<int> current)
{
    const QScopedValueRollback quiet(m_refreshing, true);
    QItemSelection selection;
    const std::vector<int>& shown = m_model->keys();
    for (int row = 0; row < std::ssize(shown); ++row) {
        const int first = row;
        while (row < std::ssize(shown) && m_selected.contains(shown[row]))
            ++row;
        if (row > first)
            selection.select(m_model->index(first, 0), m_model->index(row - 1, m_model->columnCount({}) - 1));
    }
    if (selection != selectionModel()->selection())
        selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    pointAt(current);
}

std::optional<int> DataTable::currentKey() const
{
    return currentIndex().isValid() ? std::optional(keys()[currentIndex().row()]) : std::nullopt;
}

/// Enter and the arrow keys act on the current row, so this keeps it among the selected rows.
void DataTable::pointAt(std::optional<int> key)
{
    if (!m_selected.empty() && !(key && m_selected.contains(*key)))
        key = *m_selected.begin();
    if (key == currentKey())
        return;
    const auto row = std::ranges::find(keys(), key) - keys().begin();
    // Do not scroll to follow a row that sorting has moved.
    setAutoScroll(false);
    selectionModel()->setCurrentIndex(m_model->index(static_cast<int>(row), 0), QItemSelectionModel::NoUpdate);
    setAutoScroll(true);
}

void DataTable::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void DataTable::refresh()
{
    const QScopedValueRollback quiet(m_refreshing, true);
    const auto current = currentKey();
    m_model->replace(m_keys, m_reader, horizontalHeader()->sortIndicatorSection(),
                     horizontalHeader()->sortIndicatorOrder());
    showSelection(current);
    viewport()->update();
}

} // namespace beetledeck
