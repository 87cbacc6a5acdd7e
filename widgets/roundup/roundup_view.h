#pragma once

#include "games/roundup/model/snapshot.h"
#include "widgets/common/game_view.h"

class QPushButton;

namespace beetledeck {
class DataTable;
class Segmented;
} // namespace beetledeck

namespace beetledeck::roundup::ui {

class CaveMap;

class View : public GameView {
    Q_OBJECT

public:
    View();

    void present(const Frame& frame) override;
    QWidget* panel() const override { return m_panel; }
    void saveView(QSettings& settings) const override;
    void restoreView(const QSettings& settings) override;

    CaveMap* map() const { return m_map; }

private:
    void addTools();
    void addLegend();
    QWidget* makePanel();
    void chooseLayer(int index);
    void refreshTools();
    void refreshPanel(Mode mode);
    void refreshHint();
    void focusNextBestCave();

    std::shared_ptr<const Snapshot> m_snapshot;
    CaveMap* m_map;
    std::vector<QAction*> m_tools;
    Segmented* m_layers;
    TextLine* m_figures;
    QPushButton* m_handBack;
    DataTable* m_caves;
    QWidget* m_panel;
    int m_bestTurn = -1;
    int m_bestRank = 0;
};

} // namespace beetledeck::roundup::ui
