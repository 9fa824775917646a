#include "levels/physics/scenery.hpp"

#include <algorithm>

namespace zombs::levels {
namespace {

template <class Status>
const Status* status_with_index(const std::vector<Status>& statuses, std::uint32_t index) {
  const auto found = std::ranges::lower_bound(statuses, index, {}, &Status::index);
  return found != statuses.end() && found->index == index ? &*found : nullptr;
}

bool gives_way(const Level& level, const SceneryStatus& scenery, std::uint32_t index) {
  return level.plan().breakables[index].is_fragile() && is_whole(scenery.breakables, index);
}

}  // namespace

LampState light_of(const LevelPlan& plan, std::uint32_t lamp, const SceneryStatus& scenery) {
  const LampPlan& own = plan.lamps[lamp];
  const LampStatus* status = status_with_index(scenery.lamps, lamp);
  const LampState state = status != nullptr ? status->state : own.state;
  if (state == LampState::blown || (scenery.is_power_cut && !own.emergency)) return LampState::off;
  return state == LampState::on && own.kind == LampKind::flickering ? LampState::flickering : state;
}

const PropStatus* find_prop(const SceneryStatus& scenery, std::uint32_t furniture) {
  return status_with_index(scenery.props, furniture);
}

bool is_walled(const Level& level, const SceneryStatus& scenery, Cell cell) {
  if (level.grid().is_solid(cell)) return true;
  const std::optional<std::uint32_t> index = level.whole_breakable_in(cell, scenery);
  return index && level.plan().breakables[*index].kind == BreakableKind::wall;
}

BreakableId glass_at(const Level& level, const WorldSnapshot& world, Vec3 point) {
  const std::optional<std::uint32_t> index =
      level.whole_breakable_in(level.grid().cell_at(point), world.scenery);
  const bool is_struck = index && gives_way(level, world.scenery, *index) &&
                         overlap(level.openings()[*index].box, Sphere{point, Space::tolerance});
  return is_struck ? world.scenery.breakables[*index].id : BreakableId();
}

BreakableId glass_along(const Level& level, const WorldSnapshot& world, const Line& line) {
  if (world.scenery.breakables.empty()) return {};
  const std::optional<Contact> contact = level.space(world).trace(line);
  return contact ? glass_at(level, world, line.at(contact->fraction)) : BreakableId();
}

std::vector<BreakableId> glass_within(const Level& level, const WorldSnapshot& world,
                                      const Sphere& blast) {
  std::vector<BreakableId> panes;
  for (std::uint32_t index = 0; index < level.openings().size(); ++index) {
    const Opening& opening = level.openings()[index];
    if (!gives_way(level, world.scenery, index) || !overlap(opening.box, blast)) continue;
    // The walls round a pane hide its very edge from a blast that is off to one side.
    const Vec3 margin = (1.0F - direction_of(opening.through)) * (level.grid().cell_metres() / 2);
    const Vec3 nearest =
        glm::min(glm::max(blast.centre, opening.box.min + margin), opening.box.max - margin);
    if (level.space(world).is_in_sight(blast.centre, nearest))
      panes.push_back(world.scenery.breakables[index].id);
  }
  return panes;
}

}  // namespace zombs::levels
