#include "tools/bench/horde_level.hpp"

#include <spdlog/spdlog.h>

namespace zombs::bench {
namespace {

constexpr std::uint32_t hunted_players = 4;

Shared<levels::Level> level_of_halls(const Rules& rules) {
  constexpr int hall_cells = 16;
  constexpr int side = 4 * hall_cells - 1;
  WeaponKind bomb = basic_weapon;
  for (const WeaponRules& weapon : rules.weapon_kinds) {
    if (weapon.is<BombRules>() && bomb == basic_weapon) bomb = weapon.kind;
  }
  levels::LevelPlan plan{.cell = 2, .layers = {""}};  // Workers build their grid from the layers.
  levels::Grid grid(Cell(side, 1, side), plan.cell);
  levels::for_each_cell(Cell(0), grid.size() - 1, [&](Cell cell) {
    const Cell within = (cell + 1) % hall_cells;
    const bool wall = within.x == 0 || within.z == 0;
    const bool door = wall && within.x + within.z == hall_cells / 2;
    const levels::Fill fill = !wall || door ? levels::Fill::service : levels::Fill::solid;
    grid.set(cell, fill);
    plan.layers[0] += levels::fill_legend[static_cast<std::size_t>(fill)];
    if (cell.x == side - 1) plan.layers[0] += '\n';
    const Vec3 place = grid.floor_of(cell, levels::level_up);
    if (door) plan.doors.push_back({.position = place, .open = true});
    const Cell from_middle = glm::abs(cell - side / 2);
    if (from_middle.x == hall_cells / 2 && from_middle.z == hall_cells / 2) {
      plan.starts.push_back({.position = place, .weapons = {bomb}});
    }
  });
  return std::make_shared<const levels::Level>(std::move(plan), std::move(grid), rules);
}

}  // namespace

Shared<Rules> harmless_rules(const Rules& rules) {
  auto harmless = std::make_shared<Rules>(rules);
  for (ZombieRules& kind : harmless->zombie_kinds) {
    kind.damage = 0;
    kind.attack = ZombieAttack::strike;
  }
  harmless->player.blocking.block_range = 0;
  return harmless;
}

bus::Setting horde_setting(const Rules& rules) {
  const Shared<Rules> harmless = harmless_rules(rules);
  return {{level_of_halls(*harmless)}, harmless, 1};
}

game::Script horde_script(std::uint32_t zombies) {
  return game::Game::script({.people = hunted_players, .zombies = zombies});
}

std::vector<Input> circling_inputs(Ticks tick) {
  constexpr float turn_per_tick = 0.012F;
  std::vector<Input> inputs;
  for (std::uint32_t number = 1; number <= hunted_players; ++number) {
    const Body body = tick == 0 ? Body(Press{Action::forward}) : Body(Look{turn_per_tick});
    inputs.push_back({Address(Kind::script), PlayerId(number), body});
  }
  return inputs;
}

void check_that_all_hunt(const WorldSnapshot& world, std::uint32_t zombies) {
  std::uint32_t hunting = 0;
  std::uint32_t moving = 0;
  for (const Character& character : world.characters) {
    hunting += character.mind == Mind::hunting ? 1 : 0;
    moving += character.is_zombie() && character.velocity != Vec3(0) ? 1 : 0;
  }
  spdlog::info("{} zombies: in the last tick {} hunted and {} moved", zombies, hunting, moving);
  if (hunting != zombies) throw std::logic_error("the benchmark's zombies are not all hunting");
}

}  // namespace zombs::bench
