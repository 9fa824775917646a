#include "render/ui/hud/exploration.hpp"

#include <bitset>

#include "levels/physics/scenery.hpp"

namespace zombs::render::ui {

Exploration::Exploration(const levels::Level& level, std::uint32_t floor)
    : level_(&level), seen_{floor}, is_seen_(level.grid().cell_count()) {}

void Exploration::look_round(Vec3 eyes, const WorldSnapshot& world) {
  const levels::Grid& grid = level_->grid();
  if (grid.is_solid(grid.cell_at(eyes))) return;
  flood_from(grid.cell_at(eyes), world);
  const levels::Space space = level_->space(world);
  for (const PickupStatus& pickup : world.pickups) {
    const Vec3 top = pickup.position + levels::direction_of(pickup.up) * 0.3F;
    if (glm::length(top - eyes) > reach_cells * grid.cell_metres() || has_seen(pickup)) continue;
    if (space.is_in_sight(eyes, top)) seen_.pickups.push_back(pickup.position);
  }
}

void Exploration::recall(const SeenFloor& earlier) {
  if (earlier.floor != seen_.floor) return;
  const levels::Grid& grid = level_->grid();
  for (const std::int32_t index : earlier.cells) {
    if (index >= 0 && index < grid.cell_count()) add(grid.cell_of(index));
  }
  seen_.pickups.insert(seen_.pickups.end(), earlier.pickups.begin(), earlier.pickups.end());
}

bool Exploration::has_seen(Cell cell) const {
  return level_->grid().contains(cell) && is_seen_[level_->grid().index_of(cell)];
}

bool Exploration::has_seen_column(Cell cell) const {
  return levels::any_cell({cell.x, 0, cell.z}, {cell.x, level_->grid().size().y - 1, cell.z},
                          [&](Cell each) { return has_seen(each); });
}

bool Exploration::has_seen(const PickupStatus& pickup) const {
  return std::ranges::count(seen_.pickups, pickup.position) > 0;
}

void Exploration::flood_from(Cell origin, const WorldSnapshot& world) {
  constexpr int side = 2 * reach_cells + 1;
  const levels::Grid& grid = level_->grid();
  const auto is_shut = [&](Cell cell) {
    const std::optional<std::uint32_t> door = level_->door_in(grid.index_of(cell));
    // A floor's doors are hung a moment after it is entered.
    return door && (*door >= world.doors.size() || !world.doors[*door].open);
  };
  std::bitset<std::size_t{side} * side * side> reached;
  std::vector<Cell> offsets{Cell(0)};
  while (!offsets.empty()) {
    const Cell offset = offsets.back();
    offsets.pop_back();
    add(origin + offset);
    const bool is_barred = is_shut(origin + offset);
    for (const Axis way : levels::all_axes) {
      const int along = offset[levels::dimension_of(way)] * levels::sign_of(way);
      const Cell next = offset + levels::step_of(way);
      if (along < 0 || levels::length_squared(Vec3(next)) > reach_cells * reach_cells) continue;
      if (levels::is_walled(*level_, world.scenery, origin + next) ||
          (is_barred && levels::dimension_of(way) != 1))
        continue;
      const Cell place = next + reach_cells;
      auto mark = reached[(place.y * side + place.z) * side + place.x];
      if (!mark) offsets.push_back(next);
      mark = true;
    }
  }
}

void Exploration::add(Cell cell) {
  const levels::Grid& grid = level_->grid();
  if (has_seen(cell)) return;
  is_seen_[grid.index_of(cell)] = true;
  seen_.cells.push_back(grid.index_of(cell));
  const levels::Box box = grid.box_of(cell);
  const levels::Box old = bounds_.value_or(box);
  bounds_ = {glm::min(old.min, box.min), glm::max(old.max, box.max)};
}

}  // namespace zombs::render::ui
