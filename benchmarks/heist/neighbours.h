#pragma once

#include "games/heist/model/geometry.h"

#include <array>

namespace beetledeck::heist {

constexpr std::array<Cell, 4> neighbours(Cell cell)
{
    return {{{cell.row - 1, cell.column},
             {cell.row, cell.column + 1},
             {cell.row + 1, cell.column},
             {cell.row, cell.column - 1}}};
}

} // namespace beetledeck::heist
