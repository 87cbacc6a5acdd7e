#pragma once

#include "widgets/common/game_view.h"
#include "widgets/jigsaw/bench.h"

class QSplitter;

namespace beetledeck::jigsaw::ui {

class BoardCanvas;
class GuessQueue;
class Tray;

class View : public GameView {
    Q_OBJECT

public:
    View();
    ~View() override;

    void present(const Frame& frame) override;
    QWidget* panel() const override;
    void saveView(QSettings& settings) const override;
    void restoreView(const QSettings& settings) override;

    const Bench& bench() const { return m_bench; }
    BoardCanvas* board() const { return m_board; }
    Tray* tray() const { return m_tray; }

private:
    QWidget* makeTrayColumn();
    void addTools();
    void addLegend();
    void refreshHint();
    void refreshMessage();

    Bench m_bench;
    BoardCanvas* m_board;
    Tray* m_tray;
    GuessQueue* m_queue;
    QSplitter* m_splitter;
    QAction* m_proposals = nullptr;
    QAction* m_turnPicture = nullptr;
    std::shared_ptr<const Snapshot> m_snapshot;
    std::optional<Mode> m_mode;
    QString m_problem;
    QTimer m_progressTicker;
};

} // namespace beetledeck::jigsaw::ui
