#pragma once

#include "client/replay/costly_moments.h"

#include <QFutureWatcher>
#include <QWidget>

namespace beetledeck {

/// The moments of a journal that cost most, each with a button that asks for its replay.
class MomentList : public QWidget {
    Q_OBJECT

public:
    MomentList();
    ~MomentList() override;

    /// Reads the journal in the background.
    void search(const QString& journal, const Task& task);
    static QString costOf(const CostlyMoment& moment);

signals:
    void found(const std::vector<beetledeck::CostlyMoment>& moments);
    void replayRequested(int turn);

private:
    struct Findings {
        std::vector<CostlyMoment> moments;
        QString note; ///< why there are none
    };

    void showFindings(const Findings& findings);

    const Task* m_task = nullptr;
    QFutureWatcher<Findings> m_search;
};

} // namespace beetledeck
