#pragma once

#include "widgets/roundup/cave_canvas.h"

namespace beetledeck::roundup::ui {

/// The chosen cave, or else the cage's, with the caves two or three steps around it as rings.
class FocusMap : public CaveCanvas {
    Q_OBJECT

public:
    explicit FocusMap(Scene& scene);

    std::optional<Cave> centre() const { return m_centre; }
    /// Of the rings, in the canvas's world.
    const std::vector<double>& radii() const { return m_radii; }

protected:
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void follow();

    std::optional<Cave> m_centre;
    std::vector<double> m_radii;
};

} // namespace beetledeck::roundup::ui
