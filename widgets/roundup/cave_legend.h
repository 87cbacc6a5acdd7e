#pragma once

namespace beetledeck {
class Legend;
} // namespace beetledeck

namespace beetledeck::roundup::ui {

void addCaveMarks(Legend& legend);

} // namespace beetledeck::roundup::ui
