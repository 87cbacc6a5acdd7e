#pragma once

#include <QTimer>
#include <QWidget>

class QPushButton;

namespace beetledeck {

class TextLine;

/// What the practice journals take, with an offer to delete those of earlier worlds.
class JournalUsage : public QWidget {
    Q_OBJECT

public:
    explicit JournalUsage(QString folder);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void offerToDelete();

    QString m_folder;
    TextLine* m_line;
    QPushButton* m_delete;
    QTimer m_ticker;
};

QString formatBytes(qint64 bytes);

} // namespace beetledeck
