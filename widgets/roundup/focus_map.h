#pragma once

#include "widgets/roundup/interactive_map.h"

namespace beetledeck::roundup::ui {

/// The cave of the plan that is shown, or else the chosen cave or the cage's, with the caves two or three steps around
/// it as rings.
class FocusMap : public InteractiveMap {
    Q_OBJECT

public:
    explicit FocusMap(Scene& scene);

protected:
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void follow();

    double m_reach = 0; ///< from the centre to the edge of the fitted view
};

} // namespace beetledeck::roundup::ui
