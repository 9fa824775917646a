#pragma once

#include <optional>
#include <vector>

#include "levels/navigation/search.hpp"

namespace zombs::levels {

/// The keys and the hooks.
std::vector<Item> access_items_in(const Rules& rules);

/// Where a player can get to, with what he carries and what has been cleared from his way.
class Exploration {
public:
  Exploration(const Level& level, const SpawnPlayer& start, std::vector<Item> carried,
              const Rules& rules);

  // These take effect at the next `explore`.
  void carry(Item item);
  void unlock_door(std::uint32_t index);
  void clear_breakable(std::uint32_t index);
  void clear_prop(std::uint32_t furniture);
  /// For a player who is put down somewhere else.
  void add_start(Vec3 feet, Axis up);

  /// Returns false if nothing has changed since the last call.
  bool explore();

  bool has(Item item) const;
  bool can_climb() const;
  bool can_open(std::uint32_t door) const { return world_.doors[door].open; }
  bool can_get_at(Vec3 position, Axis up) const;
  /// Whether any part of his body can be in a box.
  bool can_enter(const Box& box) const;
  /// Whether he can come within reach of something solid.
  bool can_come_up_to(const Box& solid) const;
  bool can_see(const Box& box, bool through_glass) const;
  bool can_find(const SurvivorPlan& survivor) const;
  bool can_meet(const ObjectivePlan& objective) const;

private:
  bool can_be_brought(const SurvivorPlan& survivor, const ObjectivePlan& objective) const;
  Space space() const { return level_.space(world_); }

  /// Whether `test` holds for a character in any reachable cell within `range` of a box, either in
  /// the middle of the cell or as far towards the box as a step of `stride_cells` takes it.
  template <class Test>
  bool from_anywhere_near(const Box& box, float range, float stride_cells, Test&& test) const;

  const Level& level_;
  const Rules& rules_;
  std::vector<Item> carried_;
  /// Only the doors and the scenery are used. Doors that the player could open are open.
  WorldSnapshot world_;
  std::vector<Node> starts_;
  Search search_;
  bool has_changed_ = true;
};

}  // namespace zombs::levels
