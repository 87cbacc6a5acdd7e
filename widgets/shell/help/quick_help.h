#pragma once

#include <QDialog>

class QTextBrowser;

namespace beetledeck {

class Legend;
class ServerPane;
struct Guide;

/// What F1 shows: the goal, scoring and marks of the game in a window, and the keys that work there.
class QuickHelp : public QDialog {
    Q_OBJECT

public:
    /// `pane` and `guide` are null if the window shows no game.
    QuickHelp(QWidget& window, const ServerPane* pane, const Guide* guide);

signals:
    void lessonRequested();
    void manualRequested();

private:
    static QString aboutTheGame(const ServerPane& pane, const Guide& guide);
    QString marksOf(const Legend& legend, QTextBrowser& page) const;
    static QString aboutTheConsole();
    static QString keysOf(const QWidget& window, const ServerPane* pane);
};

} // namespace beetledeck
