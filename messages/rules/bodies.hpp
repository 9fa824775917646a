#pragma once

// The rules for bodies, players, survivors and bots.

#include <algorithm>
#include <optional>
#include <string>

#include "messages/rules/looks.hpp"
#include "messages/rules/melee.hpp"
#include "messages/rules/sounds.hpp"
#include "messages/values/mode.hpp"
#include "messages/values/values.hpp"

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
  float pile_layer = 0;
  float crawler_eye_height = 0;
  float leg_height = 0;
  float trunk_radius = 0;
  ZOMBS_FIELDS(radius, height, eye_height, head_radius, gravity, fall_speed, crowd_radius,
               crowd_push, pile_layer, crawler_eye_height, leg_height, trunk_radius)

  /// A prone body is a cube, so that it has room to turn wherever it is.
  BodyRules of(Posture posture) const {
    BodyRules body = *this;
    if (posture == Posture::prone) {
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
  float backing_factor = 0;
  float limp_factor = 0;
  float limp_sprint_factor = 0;
  ZOMBS_FIELDS(walk_speed, run_speed, sprint_speed, ground_acceleration, air_acceleration,
               jump_speed, backing_factor, limp_factor, limp_sprint_factor)
};

/// How zombies stand in a player's way.
struct BlockingRules {
  float block_range = 0;
  float crowd_depth = 0;
  float shoulder_share = 0;
  float stopping_weight = 0;
  float slip_share = 0;
  ZOMBS_FIELDS(block_range, crowd_depth, shoulder_share, stopping_weight, slip_share)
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
  float limps_at = 0;
  PaceRules pace;
  PaceRules arena_pace;
  BlockingRules blocking;
  ShoveRules shove;
  AttackerRules attackers;
  ZOMBS_FIELDS(health, sprint_ticks, recovery_ticks, second_wind, reach, touch, medkit_health,
               starting_supplies, limps_at, pace, arena_pace, blocking, shove, attackers)

  const PaceRules& pace_in(Mode mode) const {
    return traits_of(mode).pace == PlayerPace::arena ? arena_pace : pace;
  }
};

struct SurvivorKindRules {
  SurvivorKind kind{};
  std::optional<SurvivorKind> like;
  std::string model;
  SurvivorLook look;
  SurvivorSounds sounds;
  ZOMBS_FIELDS(kind, like, model, look, sounds)
  ZOMBS_OPTIONAL(like, model, look, sounds)
};

/// What holds for every kind of survivor.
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

  /// Whoever says it.
  Ticks ticks_to_say(const std::string& line) const {
    constexpr float most_seconds = 3600;
    return static_cast<Ticks>(std::min(1 + line.size() / letters_per_second, most_seconds) *
                              ticks_per_second);
  }
};

struct SkillRules {
  Ticks reaction_ticks = 0;
  float turn_degrees_per_second = 0;
  float aim_error_degrees = 0;
  float head_share = 0;
  float most_heat = 0;
  Ticks dodge_ticks = 0;
  Ticks struggle_ticks = 0;
  std::uint32_t shoves_at = 0;
  float stalk_range = 0;
  float hooks_away_within = 0;
  std::uint32_t gravity_bomb_at = 0;
  ZOMBS_FIELDS(reaction_ticks, turn_degrees_per_second, aim_error_degrees, head_share, most_heat,
               dodge_ticks, struggle_ticks, shoves_at, stalk_range, hooks_away_within,
               gravity_bomb_at)
};

struct BotRules {
  float threat_range = 0;
  float close_range = 0;
  float sight_range = 0;
  float sight_half_angle_degrees = 0;
  float hearing_range = 0;
  float heal_below = 0;
  float medkit_range = 0;
  float salvage_range = 0;
  float rescue_range = 0;
  std::uint32_t too_many = 0;
  SkillRules easy;
  SkillRules normal;
  SkillRules hard;
  ZOMBS_FIELDS(threat_range, close_range, sight_range, sight_half_angle_degrees, hearing_range,
               heal_below, medkit_range, salvage_range, rescue_range, too_many, easy, normal, hard)

  const SkillRules& at(Skill skill) const {
    return skill == Skill::easy ? easy : skill == Skill::hard ? hard : normal;
  }
};

}  // namespace zombs
