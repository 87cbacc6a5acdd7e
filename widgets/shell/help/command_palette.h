#pragma once

#include <QDialog>
#include <QPointer>

class QLineEdit;
class QTreeWidget;

namespace beetledeck {

/// Finds any of a window's actions by words, and runs it.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    explicit CommandPalette(QWidget& window);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void showMatches();
    void runChosen();

    QLineEdit* m_search;
    QTreeWidget* m_list;
    std::vector<QPointer<QAction>> m_actions; ///< the action of each row
};

} // namespace beetledeck
