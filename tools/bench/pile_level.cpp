#include "tools/bench/pile_level.hpp"

#include <algorithm>

#include "tools/bench/horde_level.hpp"

namespace zombs::bench {
namespace {

constexpr Cell hall_size(23, 3, 23);
constexpr float hall_cell_metres = 3;
constexpr Vec3 perch(34.5F, 9, 34.5F);

Shared<levels::Level> tall_hall(const Rules& rules) {
  const auto bomb = std::ranges::find_if(
      rules.weapon_kinds, [](const WeaponRules& weapon) { return weapon.is<GravityRules>(); });
  if (bomb == rules.weapon_kinds.end()) throw std::logic_error("the rules have no gravity bomb");

  levels::Grid grid(hall_size, hall_cell_metres);
  levels::for_each_cell(Cell(0), hall_size - 1,
                        [&](Cell cell) { grid.set(cell, levels::Fill::service); });
  // Workers build their grid from the layers.
  const char open = levels::fill_legend[static_cast<std::size_t>(levels::Fill::service)];
  std::string layer;
  for (int row = 0; row < hall_size.z; ++row) layer += std::string(hall_size.x, open) + '\n';
  levels::LevelPlan plan{.cell = hall_cell_metres, .layers = std::vector(hall_size.y, layer)};
  plan.starts.push_back({.position = perch, .up = Axis::minus_y, .weapons = {bomb->kind}});
  return std::make_shared<const levels::Level>(std::move(plan), std::move(grid), rules);
}

}  // namespace

bus::Setting pile_setting(const Rules& rules) {
  const Shared<Rules> harmless = harmless_rules(rules);
  return {{tall_hall(*harmless)}, harmless, 1};
}

game::Script pile_script(std::uint32_t zombies) {
  const Address script(Kind::script);
  const PlayerId player(1);
  game::Script sends = game::Game::script({.people = 1, .zombies = zombies});
  sends[pile_bomb_at].push_back({script, player, AimAt{perch + Vec3(1, 0, 0)}});
  sends[pile_bomb_at + 1].push_back({script, player, Press{Action::fire}});
  sends[pile_bomb_at + 2].push_back({script, player, Release{Action::fire}});
  return sends;
}

}  // namespace zombs::bench
