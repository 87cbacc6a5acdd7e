#pragma once

#include "widgets/heist/layers/label_layer.h"
#include "widgets/heist/layers/terrain.h"

namespace beetledeck::heist::ui {

class BandTool;

/// The city from the whole down to single cells. It keeps the selection and the camera; the rest is in its layers and
/// tools.
class CityMap : public Canvas {
    Q_OBJECT

public:
    CityMap();

    void present(std::shared_ptr<const Snapshot> snapshot, Orders proposals, PilotRole pilot, bool isPast);
    const CityScene& scene() const { return m_scene; }

    const std::set<TeamId>& selection() const { return m_scene.teams; }
    void select(std::set<TeamId> teams);
    /// Of more than a tour can have, those nearest to the nest.
    void selectBanks(std::set<Cell> banks);
    void toggleBank(Cell bank);
    void pointAt(std::optional<Cell> cell);
    void placeCursor(std::optional<Cell> cell);
    /// Puts the cursor there, and brings it into view.
    void focusCell(Cell cell);
    void pointOut(std::optional<Command> command);

    void showWholeCity();
    void showYield(bool shown);
    /// Keeps the first selected team in the middle, until the operator pans.
    void follow(bool follows);
    bool follows() const { return m_follows; }
    /// The next drag, or two presses of Enter, mark an area to explore.
    void setPickingArea(bool picking);
    bool picksArea() const;

    const std::optional<Cell>& cursorCell() const { return m_scene.cursor; }
    QPointF screenPlace(Cell cell) const { return m_scene.place(cell); }
    QRectF minimapRect() const { return m_scene.minimapRect(); }

signals:
    /// The selection, the aim, the following or the picking of an area.
    void changed();
    void cellChosen(beetledeck::heist::Cell cell, bool queued);
    void areaChosen(beetledeck::heist::Area area);

protected:
    // The layers and the tools get to work only once there is a city.
    void paintWorld(QPainter& painter, const Theme& theme) override;
    void clicked(const QMouseEvent& event) override;
    bool beginDrag(QPointF start, Qt::KeyboardModifiers modifiers) override;
    void dragTo(QPointF screen, bool released) override;

    void moveCursor(QPoint direction, bool shifted) override;
    void activateCursor() override;

private:
    QRectF knownWorld() const;
    void keepFollowing();
    void notify();

    CityScene m_scene{*this};
    Terrain m_terrain;
    LabelRequests m_labels;
    BandTool* m_band = nullptr;
    bool m_follows = false;
    QRectF m_followedView;
};

} // namespace beetledeck::heist::ui
