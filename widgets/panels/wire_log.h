#pragma once

#include "client/client_handle.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTableView;

namespace beetledeck {

class CommandLine;

/// Lists the latest commands and replies, with a filter and a command line. It scrolls to each new entry, unless the
/// user has scrolled up.
class WireLog : public QWidget {
    Q_OBJECT

public:
    explicit WireLog(const Task& task);

    /// `count` is how many entries there have ever been, so that only the new ones are read.
    void present(const std::deque<WireEntry>& latest, qint64 count);
    /// Forgets what was shown, before entries from another source are presented.
    void clear();
    CommandLine* commandLine() const { return m_commandLine; }

private:
    class Model;

    bool passes(const WireEntry& entry) const;
    void refilter();

    Model* m_model;
    QLineEdit* m_filter;
    QComboBox* m_source;
    QTableView* m_table;
    CommandLine* m_commandLine;
    std::deque<WireEntry> m_entries;
    qint64 m_count = 0;
    bool m_follows = true;
};

} // namespace beetledeck
