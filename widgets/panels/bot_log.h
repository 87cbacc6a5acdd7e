#pragma once

#include "client/client_handle.h"

#include <QFutureWatcher>
#include <QPlainTextEdit>

namespace beetledeck {

/// A bot's output by turn, or during a search only the lines that match. It follows the last line, unless the user has
/// scrolled up.
class BotLog : public QPlainTextEdit {
    Q_OBJECT

public:
    /// A search reads the whole journal. The task must outlive the log.
    BotLog(QString journal, const Task& task);
    ~BotLog() override;

    void presentLive(const ClientHandle& client);
    /// The lines of earlier turns are faint.
    void presentPast(const std::deque<BotLine>& lines, int turn);
    /// An empty text ends the search.
    void search(const QString& text);

signals:
    /// A line that was found has been double-clicked.
    void turnChosen(int turn);

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void appendLines(const std::deque<BotLine>& lines, qint64 count, int firstBrightTurn = 0);

    QString m_journal;
    const Task& m_task;
    /// How many of the live lines have been shown. Empty while the log shows anything else.
    std::optional<qint64> m_liveCount;
    bool m_isSearching = false;
    QFutureWatcher<std::deque<BotLine>> m_search;
};

} // namespace beetledeck
