#pragma once

#include <QTableView>

#include <functional>
#include <optional>
#include <set>

namespace beetledeck {

/// A sortable table of live figures. Rows are known by their keys, so a selection outlives updates and sorting.
class DataTable : public QTableView {
    Q_OBJECT

public:
    struct Column {
        QString title;
        QString help;
        bool isText = false;
    };
    struct Value {
        double number = 0;
        QString text; ///< shown instead of the number, if not null
    };
    /// Called only for the visible cells, and for the sorted column.
    using Reader = std::function<Value(int key, int column)>;
    using Cells = std::vector<std::vector<Value>>;

    explicit DataTable(std::vector<Column> columns, QWidget* parent = nullptr);

    void setRows(std::vector<int> keys, Reader reader);
    /// The key of each row is its index in `cells`.
    void setCells(Cells cells);
    /// The keys, in the order in which their rows are shown.
    const std::vector<int>& keys() const;
    const std::set<int>& selectedKeys() const { return m_selected; }
    /// Does not emit keysSelected().
    void selectKeys(const std::set<int>& keys);

signals:
    /// Emitted when the user changes the selection.
    void keysSelected();
    void keyActivated(int key);

protected:
    void showEvent(QShowEvent* event) override;

private:
    class Model;

    void refresh();
    std::optional<int> currentKey() const;
    void showSelection(std::optional<int> current);
    void pointAt(std::optional<int> key);

    Model* m_model;
    std::vector<int> m_keys;
    Reader m_reader;
    std::set<int> m_selected;
    bool m_refreshing = false;
};

} // namespace beetledeck
