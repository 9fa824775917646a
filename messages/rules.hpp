#pragma once

// The shape of assets/rules.toml, which holds the figures and says what each one means.

#include <array>
#include <optional>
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
  float crawler_eye_height = 0;
  ZOMBS_FIELDS(radius, height, eye_height, head_radius, gravity, fall_speed, crowd_radius,
               crowd_push, crawler_eye_height)

  /// A crawler is a cube, so that it has room to turn wherever it is.
  BodyRules of(ZombieKind kind) const {
    BodyRules body = *this;
    if (kind == ZombieKind::crawler) {
      body.height = 2 * radius;
      body.eye_height = crawler_eye_height;
    }
    return body;
  }
};

struct PaceRules {
  float walk_speed = 0;
  float run_speed = 0;
  float sprint_speed = 0;
  float ground_acceleration = 0;
  float air_acceleration = 0;
  float jump_speed = 0;
  ZOMBS_FIELDS(walk_speed, run_speed, sprint_speed, ground_acceleration, air_acceleration,
               jump_speed)
};

struct PlayerRules {
  float health = 0;
  Ticks sprint_ticks = 0;
  Ticks recovery_ticks = 0;
  float second_wind = 0;
  float reach = 0;
  float touch = 0;
  float medkit_health = 0;
  std::uint32_t starting_supplies = 0;
  PaceRules pace;
  PaceRules arena_pace;
  ZOMBS_FIELDS(health, sprint_ticks, recovery_ticks, second_wind, reach, touch, medkit_health,
               starting_supplies, pace, arena_pace)

  const PaceRules& pace_in(Mode mode) const { return is_arena(mode) ? arena_pace : pace; }
};

struct MeleeRules {
  float damage = 0;
  float reach = 0;
  float half_angle_degrees = 0;
  float knock_back = 0;
  Ticks wind_up_ticks = 0;
  ZOMBS_FIELDS(damage, reach, half_angle_degrees, knock_back, wind_up_ticks)
};

struct LaserRules {
  float body_damage = 0;
  float head_damage = 0;
  float bolt_speed = 0;
  float bolt_radius = 0;
  Ticks bolt_life_ticks = 0;
  Ticks interval_ticks = 0;

  Ticks coolant_ticks = 0;
  ZOMBS_FIELDS(body_damage, head_damage, bolt_speed, bolt_radius, bolt_life_ticks, interval_ticks,
               coolant_ticks)
};

/// Of the flamethrower and the extinguisher.
struct SprayRules {
  float reach = 0;
  float half_angle_degrees = 0;
  Ticks interval_ticks = 0;
  float damage = 0;
  float push = 0;
  Ticks slow_ticks = 0;
  ZOMBS_FIELDS(reach, half_angle_degrees, interval_ticks, damage, push, slow_ticks)
};

struct ThrowRules {
  float speed = 0;
  float arc = 0;
  float radius = 0;
  ZOMBS_FIELDS(speed, arc, radius)
};

struct BombRules {
  float range = 0;
  Ticks swing_ticks = 0;
  float blast_radius = 0;
  float damage = 0;
  float own_damage = 0;
  float push = 0;
  ZOMBS_FIELDS(range, swing_ticks, blast_radius, damage, own_damage, push)
};

struct LureRules {
  float range = 0;
  Ticks lasts_ticks = 0;
  Ticks beep_ticks = 0;
  float ignored_within = 0;
  ZOMBS_FIELDS(range, lasts_ticks, beep_ticks, ignored_within)
};

struct AdrenalineRules {
  Ticks lasts_ticks = 0;
  float speed_factor = 0;
  float damage_factor = 0;
  ZOMBS_FIELDS(lasts_ticks, speed_factor, damage_factor)
};

struct XrayRules {
  Ticks lasts_ticks = 0;
  ZOMBS_FIELDS(lasts_ticks)
};

/// One tier of one weapon.
struct WeaponRules {
  WeaponKind kind{};
  std::int32_t tier = 0;
  std::string name;
  float use_weight = 0;
  float cooldown_weight = 0;
  float power = 1;
  std::optional<Item> ammunition;
  std::uint32_t most_victims = 1;
  static constexpr std::size_t required_fields = 5;
  ZOMBS_FIELDS(kind, tier, name, use_weight, cooldown_weight, power, ammunition, most_victims)
};

struct ItemRules {
  Item item{};
  std::string name;
  std::int32_t count = 1;
  std::optional<WeaponKind> weapon;
  static constexpr std::size_t required_fields = 2;
  ZOMBS_FIELDS(item, name, count, weapon)
};

struct Recipe {
  std::vector<Item> needs;
  WeaponKind weapon{};
  std::int32_t tier = 0;
  std::vector<Item> gives;
  static constexpr std::size_t required_fields = 3;
  ZOMBS_FIELDS(needs, weapon, tier, gives)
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
  float drop_range = 0;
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
  float hearing = 0;
  Ticks scent_ticks = 0;
  float weight = 0;
  std::uint32_t door_blows = 0;
  Ticks scream_ticks = 0;
  ZOMBS_FIELDS(health, walk_speed, hunt_speed, speed_spread, acceleration, turn_degrees_per_second,
               sight_range, sight_half_angle_degrees, smell_range, charge_range, drop_range,
               think_ticks, doze_ticks, patience_ticks, attack_range, strike_reach, damage,
               wind_up_ticks, attack_ticks, flinch_ticks, flinch_damage, groan_ticks, corpse_ticks,
               hearing, scent_ticks, weight, door_blows, scream_ticks)
};

/// What holds for every kind of zombie.
struct HauntRules {
  float slow_factor = 0;
  float search_radius = 0;
  float roam_radius = 0;
  Ticks pause_ticks = 0;
  Ticks scream_rest_ticks = 0;
  ZOMBS_FIELDS(slow_factor, search_radius, roam_radius, pause_ticks, scream_rest_ticks)
};

struct AttractionRules {
  float sneaking = 0;
  float usual = 0;
  float sprinting = 0;
  float lure = 0;
  ZOMBS_FIELDS(sneaking, usual, sprinting, lure)
};

struct AwarenessLevelRules {
  float speed_factor = 0;
  std::uint32_t path_cells = 0;
  Vec3 colour{};
  ZOMBS_FIELDS(speed_factor, path_cells, colour)
};

struct AwarenessRules {
  float per_noise_metre = 0;
  float unnoticed_noise = 0;
  float per_second_seen = 0;
  float per_scream = 0;
  Ticks quiet_ticks = 0;
  float decay_per_second = 0;
  float frenzy_speed = 0;
  Ticks frenzy_ticks = 0;
  std::vector<AwarenessLevelRules> levels;
  ZOMBS_FIELDS(per_noise_metre, unnoticed_noise, per_second_seen, per_scream, quiet_ticks,
               decay_per_second, frenzy_speed, frenzy_ticks, levels)

  const AwarenessLevelRules& at(Awareness level) const {
    return levels.at(static_cast<std::size_t>(level));
  }
};

struct SurvivorRules {
  float found_within = 0;
  float keeps_away = 0;
  float hurries_beyond = 0;
  float fears_within = 0;
  float escorted_within = 0;
  float letters_per_second = 0;
  Ticks remark_ticks = 0;
  Ticks whimper_ticks = 0;
  ZOMBS_FIELDS(found_within, keeps_away, hurries_beyond, fears_within, escorted_within,
               letters_per_second, remark_ticks, whimper_ticks)
};

struct NoiseRules {
  float running = 0;
  float sprinting = 0;
  float melee = 0;
  float laser = 0;
  float door = 0;
  float spray = 0;
  float bomb = 0;
  float scream = 0;
  float through_walls = 0;
  Ticks footfall_ticks = 0;
  Ticks linger_ticks = 0;
  ZOMBS_FIELDS(running, sprinting, melee, laser, door, spray, bomb, scream, through_walls,
               footfall_ticks, linger_ticks)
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
  Ticks build_up_ticks = 0;
  Ticks peak_ticks = 0;
  Ticks relief_ticks = 0;
  std::uint32_t peak_hunters = 0;
  float nearest_arrival = 0;
  float farthest_arrival = 0;
  std::uint32_t most_nearby = 0;
  Ticks retry_ticks = 0;
  float retry_health = 0;
  float retry_clearance = 0;
  ZOMBS_FIELDS(horde_distance, build_up_ticks, peak_ticks, relief_ticks, peak_hunters,
               nearest_arrival, farthest_arrival, most_nearby, retry_ticks, retry_health,
               retry_clearance)
};

struct MatchRules {
  std::int32_t score_limit = 0;
  std::int32_t team_score_limit = 0;
  std::uint32_t bots = 0;
  Ticks respawn_ticks = 0;
  Ticks pickup_ticks = 0;
  ZOMBS_FIELDS(score_limit, team_score_limit, bots, respawn_ticks, pickup_ticks)
};

struct CompanyRules {
  std::uint32_t most_rivals = 0;
  std::uint32_t most_allies = 0;
  Ticks keep_ticks = 0;
  Ticks revive_ticks = 0;
  Ticks rewind_ticks = 0;
  ZOMBS_FIELDS(most_rivals, most_allies, keep_ticks, revive_ticks, rewind_ticks)

  std::uint32_t most_people_in(Mode mode) const {
    return is_cooperative(mode) ? most_allies : most_rivals;
  }
};

struct WaveRules {
  float first_size = 0;
  float growth = 0;
  std::uint32_t most_alive = 0;
  float crawler_share = 0;
  std::uint32_t most_crawlers = 0;
  Ticks arrival_ticks = 0;
  Ticks wave_ticks = 0;
  Ticks rest_ticks = 0;
  std::int32_t kill_score = 0;
  std::int32_t wave_score = 0;
  ZOMBS_FIELDS(first_size, growth, most_alive, crawler_share, most_crawlers, arrival_ticks,
               wave_ticks, rest_ticks, kill_score, wave_score)
};

struct SkillRules {
  Ticks reaction_ticks = 0;
  float turn_degrees_per_second = 0;
  float aim_error_degrees = 0;
  float head_share = 0;
  float most_heat = 0;
  Ticks dodge_ticks = 0;
  ZOMBS_FIELDS(reaction_ticks, turn_degrees_per_second, aim_error_degrees, head_share, most_heat,
               dodge_ticks)
};

struct BotRules {
  float threat_range = 0;
  float sight_range = 0;
  float sight_half_angle_degrees = 0;
  float hearing_range = 0;
  float heal_below = 0;
  float medkit_range = 0;
  float salvage_range = 0;
  SkillRules easy;
  SkillRules normal;
  SkillRules hard;
  ZOMBS_FIELDS(threat_range, sight_range, sight_half_angle_degrees, hearing_range, heal_below,
               medkit_range, salvage_range, easy, normal, hard)

  const SkillRules& at(Skill skill) const {
    return skill == Skill::easy ? easy : skill == Skill::hard ? hard : normal;
  }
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
  SprayRules flamethrower;
  SprayRules extinguisher;
  ThrowRules throwing;
  BombRules bomb;
  LureRules lure;
  AdrenalineRules adrenaline;
  XrayRules xray;
  ZombieRules walker;
  ZombieRules crawler;
  ZombieRules screamer;
  ZombieRules brute;
  HauntRules zombies;
  AttractionRules attraction;
  NoiseRules noise;
  AwarenessRules awareness;
  SurvivorRules survivor;
  DoorRules door;
  PathRules paths;
  DirectorRules director;
  MatchRules match;
  WaveRules waves;
  BotRules bot;
  std::vector<WeaponRules> weapons;
  std::vector<ItemRules> items;
  std::vector<Recipe> recipes;
  std::vector<FurnitureRules> furniture;
  CompanyRules company;
  static constexpr std::size_t required_fields = 30;
  ZOMBS_FIELDS(body, player, melee, laser, flamethrower, extinguisher, throwing, bomb, lure,
               adrenaline, xray, walker, crawler, screamer, brute, zombies, attraction, noise,
               awareness, survivor, door, paths, director, match, waves, bot, weapons, items,
               recipes, furniture, company)

  const ZombieRules& zombie(ZombieKind kind) const {
    return *std::array{&walker, &crawler, &screamer, &brute}[static_cast<std::size_t>(kind)];
  }

  /// The highest tier of a weapon that is not above `tier`. Every weapon has a first.
  const WeaponRules& weapon(WeaponKind kind, std::int32_t tier = 1) const;
  const ItemRules& item(Item item) const;
};

}  // namespace zombs
