#pragma once

#include "widgets/common/game_view.h"
#include "widgets/common/guide.h"
#include "widgets/jigsaw/editing/board_edit_model.h"

class QSplitter;

namespace beetledeck::jigsaw::ui {

class BoardCanvas;
class DoubtPanel;
class GuessQueue;
class Tray;

class View : public GameView {
    Q_OBJECT

public:
    View();
    ~View() override;

    void present(const Frame& frame) override;
    QWidget* panel() const override;
    void pointOut(const std::optional<Command>& command) override;
    void showPlan(const Plan* plan) override;
    void choosePlan(const Plan* plan) override;
    std::optional<QRectF> screenArea(const Place& place) const override;
    void saveView(QSettings& settings) const override;
    void restoreView(const QSettings& settings) override;

    const BoardEditModel& editModel() const { return m_editModel; }

private:
    QWidget* makeTrayColumn();
    void addTools();
    void addLayers();
    void addKeys();

    void spread();
    void escape();
    void followDoubt();
    void refreshHint();
    void refreshMessage();

    BoardEditModel m_editModel;
    BoardCanvas* m_board;
    Tray* m_tray;
    GuessQueue* m_queue;
    DoubtPanel* m_doubts;
    QSplitter* m_splitter;
    QAction* m_proposals = nullptr;
    QAction* m_turnPicture = nullptr;
    QAction* m_hold = nullptr;
    QAction* m_byHand = nullptr;
    std::vector<QAction*> m_needSolver;
    std::shared_ptr<const Snapshot> m_snapshot;
    int m_chosenPlan = 0;
    bool m_operatorDrives = true;
    bool m_hasPilot = true;
    bool m_queueIsHeld = false;
    QString m_problem;
    QTimer m_progressTicker;
};

/// The game's summary for the quick help, and its lesson.
Guide guide();

} // namespace beetledeck::jigsaw::ui
