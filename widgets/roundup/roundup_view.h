#pragma once

#include "widgets/common/game_view.h"
#include "widgets/common/guide.h"
#include "widgets/roundup/scene/scene.h"

class QActionGroup;
class QLineEdit;
class QSplitter;

namespace beetledeck::roundup::ui {

class CaveMap;
class CavePanel;
class FocusMap;

class View : public GameView {
    Q_OBJECT

public:
    View();
    ~View() override;

    void present(const Frame& frame) override;
    QWidget* panel() const override;
    void pointOut(const std::optional<Command>& command) override { m_scene.pointOut(command); }
    void showPlan(const Plan* plan) override { m_scene.showPlan(plan); }
    void choosePlan(const Plan* plan) override { m_scene.choosePlan(plan); }
    std::optional<QRectF> screenArea(const Place& place) const override;
    void saveView(QSettings& settings) const override;
    void restoreView(const QSettings& settings) override;

private:
    /// In the order of their switches.
    enum class Arrangement { Map = 0, Both = 1, Focus = 2 };

    void addOrderTools();
    void addFinders();
    void addSwitches();
    /// Makes the switches exclusive. `next` steps through them, and `apply` is called when one is turned on.
    QActionGroup* addChoice(const QList<QAction*>& switches, QAction* next, void (View::*apply)());
    void addPanel();

    void showLayer();
    void suitArrangement();
    void select(Arrangement arrangement);
    void arrange();
    void refreshTools();
    void refreshHint();
    void jumpToTypedCave();

    Scene m_scene;
    CaveMap* m_map;
    FocusMap* m_focus;
    QSplitter* m_halves;
    CavePanel* m_panel = nullptr;
    std::vector<QAction*> m_operationTools;
    QLineEdit* m_caveNumber;
    QActionGroup* m_layers = nullptr;
    QActionGroup* m_arrangements = nullptr;
    QAction* m_flow = nullptr;
    QAction* m_motion = nullptr;
    bool m_isDense = false; ///< of the caves for which the arrangement was chosen
    bool m_noSuchCave = false;
};

/// The game's summary for the quick help, and its lesson.
Guide guide();

} // namespace beetledeck::roundup::ui
