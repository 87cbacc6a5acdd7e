#pragma once

#include "widgets/roundup/scene/scene.h"

namespace beetledeck::roundup::ui {

/// One line on what the scene's tool would do with that operation: its cost, what it replaces, and the pilot's figures
/// for its gain and its risk.
QString hintOn(const Scene& scene, const Operation& operation);

/// A smaller risk of refusal is not shown.
inline constexpr double notableRisk = 0.1;

} // namespace beetledeck::roundup::ui
