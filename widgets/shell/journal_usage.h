#pragma once

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace beetledeck {

class ClientManager;
class TextLine;

/// What the practice journals take and may take, with an offer to delete those of earlier worlds.
class JournalUsage : public QWidget {
    Q_OBJECT

public:
    /// The deck is in practice.
    explicit JournalUsage(ClientManager& manager);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void offerToDelete();

    ClientManager& m_manager;
    TextLine* m_line;
    QPushButton* m_delete;
    QTimer m_ticker;
};

QString formatBytes(qint64 bytes);

} // namespace beetledeck
