#pragma once

#include <QDialog>
#include <QTimer>

class QLabel;
class QPushButton;

namespace beetledeck {

class ClientManager;

/// Shows the disk space that the practice journals use and their limit, and offers to delete those of earlier worlds.
class JournalUsage : public QDialog {
    Q_OBJECT

public:
    /// The manager must be in practice.
    JournalUsage(ClientManager& manager, QWidget* parent);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void offerToDelete();

    ClientManager& m_manager;
    QLabel* m_line;
    QPushButton* m_delete;
    QTimer m_ticker;
};

} // namespace beetledeck
