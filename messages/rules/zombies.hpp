#pragma once

// The rules for zombies, and for what attracts them.

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "messages/rules/looks.hpp"
#include "messages/rules/melee.hpp"
#include "messages/rules/sounds.hpp"
#include "messages/values/values.hpp"

namespace zombs {

/// What a zombie does at the end of its wind-up. One that would `burst` then also does so when it
/// is killed.
ZOMBS_ENUM(ZombieAttack, strike, burst, grab)

/// What it takes to sever each part, as a share of the kind's health. A part at 0 never comes off.
struct WoundRules {
  float head = 0;  ///< In the one hit that kills it.
  float arm = 0;
  float leg = 0;
  float shatter_damage = 0;  ///< A hit on a part takes another for each multiple of this.
  float drag_factor = 1;     ///< On its speed, once it has lost a leg.
  float toss_speed = 2;      ///< What a severed part gains upwards, and away from the hit.
  ZOMBS_FIELDS(head, arm, leg, shatter_damage, drag_factor, toss_speed)
  ZOMBS_OPTIONAL(head, arm, leg, shatter_damage, drag_factor, toss_speed)

  float of(BodyPart part) const {
    return part == BodyPart::head ? head : part == BodyPart::arm ? arm : leg;
  }
};

struct ZombieRules {
  ZombieKind kind{};
  std::optional<ZombieKind> like;
  std::string model;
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
  Gait gait = Gait::walk;
  Posture posture = Posture::upright;
  ZombieAttack attack = ZombieAttack::strike;
  float wind_up_pace = 0;
  bool dies_quietly = false;
  GrabRules grab;
  ChargeRules charge;
  float blast_radius = 3;
  float blast_push = 6;
  float wave_share = 0;
  std::uint32_t first_wave = 1;
  std::uint32_t most_in_a_wave = 1'000'000;
  WoundRules wounds;
  ZombieLook look;
  ZombieSounds sounds;
  ZOMBS_FIELDS(kind, like, model, health, walk_speed, hunt_speed, speed_spread, acceleration,
               turn_degrees_per_second, sight_range, sight_half_angle_degrees, smell_range,
               charge_range, drop_range, think_ticks, doze_ticks, patience_ticks, attack_range,
               strike_reach, damage, wind_up_ticks, attack_ticks, flinch_ticks, flinch_damage,
               groan_ticks, corpse_ticks, hearing, scent_ticks, weight, door_blows, scream_ticks,
               gait, posture, attack, wind_up_pace, dies_quietly, grab, charge, blast_radius,
               blast_push, wave_share, first_wave, most_in_a_wave, wounds, look, sounds)
  ZOMBS_OPTIONAL(like, model, gait, posture, attack, wind_up_pace, dies_quietly, grab, charge,
                 blast_radius, blast_push, wave_share, first_wave, most_in_a_wave, wounds, look,
                 sounds)

  /// Light hits and foam do not make it flinch.
  bool is_heavy() const { return weight > 1; }
  bool is_blind() const { return sight_range == 0; }
  bool screams() const { return scream_ticks > 0; }
  bool charges() const { return charge.farthest > 0; }
};

/// How zombies climb each other.
struct PileRules {
  float slope = 0;
  float top_radius = 0;
  Ticks wait_ticks = 0;
  float climb_speed = 0;
  float slump_speed = 0;
  float laden_factor = 0;
  float ledge_reach = 0;
  std::uint32_t least_carriers = 0;
  Ticks topple_ticks = 0;
  float topple_speed = 0;
  ZOMBS_FIELDS(slope, top_radius, wait_ticks, climb_speed, slump_speed, laden_factor, ledge_reach,
               least_carriers, topple_ticks, topple_speed)
};

/// What holds for every kind of zombie.
struct SharedZombieRules {
  float slow_factor = 0;
  float search_radius = 0;
  float roam_radius = 0;
  Ticks pause_ticks = 0;
  Ticks scream_rest_ticks = 0;
  float jostle = 0;
  float blocked_at = 0;
  float still_speed = 0;
  Ticks stand_ticks = 0;
  Ticks turn_back_ticks = 0;
  ZOMBS_FIELDS(slow_factor, search_radius, roam_radius, pause_ticks, scream_rest_ticks, jostle,
               blocked_at, still_speed, stand_ticks, turn_back_ticks)
};

/// How a zombie that is off its feet falls.
struct FallRules {
  float safe_height = 0;
  float damage_per_metre = 0;
  Ticks downed_ticks = 0;
  float trip_speed = 0;
  float heavy_topples_at = 0;
  float drag = 0;
  float friction = 0;
  float blast_lift = 0;
  float slam_height = 0;
  float slam_radius = 0;
  float slam_push = 0;
  float slam_lift = 0;
  ZOMBS_FIELDS(safe_height, damage_per_metre, downed_ticks, trip_speed, heavy_topples_at, drag,
               friction, blast_lift, slam_height, slam_radius, slam_push, slam_lift)

  /// The height from which a body that is dropped lands at this speed.
  static float height_for(float speed, float gravity) {
    return gravity > 0 ? speed * speed / (2 * gravity) : 0;
  }
  float damage_at(float speed, float gravity) const {
    return std::max(height_for(speed, gravity) - safe_height, 0.0F) * damage_per_metre;
  }
};

struct AttractionRules {
  float sneaking = 0;
  float usual = 0;
  float sprinting = 0;
  float lure = 0;
  float sneaking_smell = 0;
  ZOMBS_FIELDS(sneaking, usual, sprinting, lure, sneaking_smell)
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

struct NoiseRules {
  float running = 0;
  float sprinting = 0;
  float melee = 0;
  float laser = 0;
  float door = 0;
  float spray = 0;
  float bomb = 0;
  float scream = 0;
  float breaking = 0;
  float toppling = 0;
  float through_walls = 0;
  Ticks footfall_ticks = 0;
  Ticks linger_ticks = 0;
  ZOMBS_FIELDS(running, sprinting, melee, laser, door, spray, bomb, scream, breaking, toppling,
               through_walls, footfall_ticks, linger_ticks)
};

struct PathRules {
  std::uint32_t workers = 0;
  std::uint32_t expansions_per_tick = 0;
  float crowd_toll = 0;
  std::uint32_t least_crowd = 0;
  Ticks refresh_ticks = 0;
  Ticks progress_ticks = 0;
  float clamber_height = 0;
  float clamber_speed = 0;
  Ticks loyalty_ticks = 0;
  float loyalty = 0;
  float pile_hunters = 0;
  float arrival_spread = 0;
  ZOMBS_FIELDS(workers, expansions_per_tick, crowd_toll, least_crowd, refresh_ticks, progress_ticks,
               clamber_height, clamber_speed, loyalty_ticks, loyalty, pile_hunters, arrival_spread)
};

}  // namespace zombs
