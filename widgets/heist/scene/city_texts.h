#pragma once

#include "widgets/heist/scene/city_scene.h"

namespace beetledeck::heist::ui {

QString securityText(const Bank& bank);
/// What the team is doing, by the operator's assignment or the pilot's route.
QString activityText(const Team& team, const Snapshot& snapshot);
QString accessText(const Bank& bank, const Team& team, int turn);
QString cellTip(Cell cell, const CityScene& scene);

} // namespace beetledeck::heist::ui
