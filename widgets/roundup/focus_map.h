#pragma once

#include "widgets/roundup/interactive_map.h"

namespace beetledeck::roundup::ui {

/// The cave of the plan that is shown, or else the chosen cave or the cage's, with the caves two or three steps around
/// it as rings. The cage and the offers that lie further away are shown beside the rings.
class FocusMap : public InteractiveMap {
    Q_OBJECT

public:
    explicit FocusMap(Scene& scene);

protected:
    void showEvent(QShowEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void follow();

    std::vector<Cave> m_marked; ///< the caves of the cage and the offers, as they were last laid out
    double m_reach = 0;         ///< from the centre to the edge of the fitted view
};

} // namespace beetledeck::roundup::ui
