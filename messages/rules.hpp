#pragma once

// The shape of assets/rules.toml, which holds the figures and says what each one means.

#include <string>
#include <vector>

#include "messages/values.hpp"

namespace zombs {

struct BodyRules {
  float radius = 0;
  float height = 0;
  float eye_height = 0;
  float head_radius = 0;
  float gravity = 0;
  float fall_speed = 0;
  float crowd_radius = 0;
  float crowd_push = 0;
  ZOMBS_FIELDS(radius, height, eye_height, head_radius, gravity, fall_speed, crowd_radius,
               crowd_push)
};

struct PlayerRules {
  float health = 0;
  float walk_speed = 0;
  float run_speed = 0;
  float sprint_speed = 0;
  float ground_acceleration = 0;
  float air_acceleration = 0;
  float jump_speed = 0;
  Ticks sprint_ticks = 0;
  Ticks recovery_ticks = 0;
  float second_wind = 0;
  float reach = 0;
  float medkit_health = 0;
  ZOMBS_FIELDS(health, walk_speed, run_speed, sprint_speed, ground_acceleration, air_acceleration,
               jump_speed, sprint_ticks, recovery_ticks, second_wind, reach, medkit_health)
};

struct MeleeRules {
  float damage = 0;
  float reach = 0;
  float half_angle_degrees = 0;
  float knock_back = 0;
  std::uint32_t most_victims = 0;
  Ticks wind_up_ticks = 0;
  Ticks cooldown_ticks = 0;
  ZOMBS_FIELDS(damage, reach, half_angle_degrees, knock_back, most_victims, wind_up_ticks,
               cooldown_ticks)
};

struct LaserRules {
  float body_damage = 0;
  float head_damage = 0;
  float bolt_speed = 0;
  float bolt_radius = 0;
  Ticks bolt_life_ticks = 0;
  Ticks interval_ticks = 0;
  float use_weight = 0;
  float cooldown_weight = 0;
  ZOMBS_FIELDS(body_damage, head_damage, bolt_speed, bolt_radius, bolt_life_ticks, interval_ticks,
               use_weight, cooldown_weight)
};

struct ZombieRules {
  float health = 0;
  float walk_speed = 0;
  float hunt_speed = 0;
  float speed_spread = 0;
  float acceleration = 0;
  float turn_degrees_per_second = 0;
  float sight_range = 0;
  float sight_half_angle_degrees = 0;
  float smell_range = 0;
  float charge_range = 0;
  Ticks think_ticks = 0;
  Ticks doze_ticks = 0;
  Ticks patience_ticks = 0;
  float attack_range = 0;
  float strike_reach = 0;
  float damage = 0;
  Ticks wind_up_ticks = 0;
  Ticks attack_ticks = 0;
  Ticks flinch_ticks = 0;
  float flinch_damage = 0;
  Ticks groan_ticks = 0;
  Ticks corpse_ticks = 0;
  ZOMBS_FIELDS(health, walk_speed, hunt_speed, speed_spread, acceleration, turn_degrees_per_second,
               sight_range, sight_half_angle_degrees, smell_range, charge_range, think_ticks,
               doze_ticks, patience_ticks, attack_range, strike_reach, damage, wind_up_ticks,
               attack_ticks, flinch_ticks, flinch_damage, groan_ticks, corpse_ticks)
};

struct NoiseRules {
  float running = 0;
  float sprinting = 0;
  float melee = 0;
  float laser = 0;
  float door = 0;
  float through_walls = 0;
  Ticks footfall_ticks = 0;
  Ticks linger_ticks = 0;
  ZOMBS_FIELDS(running, sprinting, melee, laser, door, through_walls, footfall_ticks, linger_ticks)
};

struct DoorRules {
  float thickness = 0;
  std::uint32_t blows_to_burst = 0;
  float detour_cells = 0;
  ZOMBS_FIELDS(thickness, blows_to_burst, detour_cells)
};

struct PathRules {
  std::uint32_t workers = 0;
  std::uint32_t expansions_per_tick = 0;
  ZOMBS_FIELDS(workers, expansions_per_tick)
};

struct DirectorRules {
  float horde_distance = 0;
  ZOMBS_FIELDS(horde_distance)
};

struct BotRules {
  float turn_degrees_per_second = 0;
  float aim_error_degrees = 0;
  Ticks reaction_ticks = 0;
  float threat_range = 0;
  float most_heat = 0;
  float heal_below = 0;
  float medkit_range = 0;
  ZOMBS_FIELDS(turn_degrees_per_second, aim_error_degrees, reaction_ticks, threat_range, most_heat,
               heal_below, medkit_range)
};

struct FurnitureRules {
  std::string kind;  ///< Also the name of its model.
  Vec3 size{};       ///< Length along its front, height, width.
  bool solid = true;
  static constexpr std::size_t required_fields = 2;
  ZOMBS_FIELDS(kind, size, solid)
};

struct Rules {
  BodyRules body;
  PlayerRules player;
  MeleeRules melee;
  LaserRules laser;
  ZombieRules walker;
  NoiseRules noise;
  DoorRules door;
  PathRules paths;
  DirectorRules director;
  BotRules bot;
  std::vector<FurnitureRules> furniture;
  ZOMBS_FIELDS(body, player, melee, laser, walker, noise, door, paths, director, bot, furniture)

  const ZombieRules& zombie(ZombieKind /*kind*/) const { return walker; }
};

}  // namespace zombs
