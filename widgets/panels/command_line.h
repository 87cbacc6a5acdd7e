#pragma once

#include "games/common/task.h"

#include <QLineEdit>

namespace beetledeck {

/// Takes protocol commands as typed. Tab completes, and Up and Down go through the history.
class CommandLine : public QLineEdit {
    Q_OBJECT

public:
    explicit CommandLine(const Task& task);

signals:
    void entered(const beetledeck::Command& command);
    /// Gives the syntax of the command being typed, or says what is wrong with it.
    void advised(const QString& advice);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::vector<const Verb*> matchingVerbs() const;
    QString usage() const;
    void complete();
    void submit();

    const Task& m_task;
    QStringList m_history;
    QString m_draft; ///< what was typed before going through the history
    qsizetype m_recalled = 0;
};

} // namespace beetledeck
