#pragma once

// The rules for close combat.

#include "messages/values/values.hpp"

namespace zombs {

/// The lunge of a kind of zombie that grabs.
struct GrabRules {
  float lunge_range = 1.65F;
  Ticks leap_ticks = 16;
  float leap_speed = 6;
  float half_width = 0.6F;
  ZOMBS_FIELDS(lunge_range, leap_ticks, leap_speed, half_width)
  ZOMBS_OPTIONAL(lunge_range, leap_ticks, leap_speed, half_width)
};

/// A kind of zombie charges if `farthest` is more than 0.
struct ChargeRules {
  float nearest = 3;
  float farthest = 0;
  Ticks roar_ticks = 45;
  Ticks run_ticks = 110;
  float run_speed = 8;
  float push = 8;
  Ticks rest_ticks = 240;
  ZOMBS_FIELDS(nearest, farthest, roar_ticks, run_ticks, run_speed, push, rest_ticks)
  ZOMBS_OPTIONAL(nearest, farthest, roar_ticks, run_ticks, run_speed, push, rest_ticks)
};

struct HoldRules {
  float arm_length = 0;
  float breaks_beyond = 0;
  float drag_speed = 0;
  Ticks drag_ticks = 0;
  Ticks strain_ticks = 0;
  float per_tap = 0;
  Ticks tap_ticks = 0;
  Ticks immune_ticks = 0;
  Ticks survivor_ticks = 0;
  Ticks survivor_immune_ticks = 0;
  ZOMBS_FIELDS(arm_length, breaks_beyond, drag_speed, drag_ticks, strain_ticks, per_tap, tap_ticks,
               immune_ticks, survivor_ticks, survivor_immune_ticks)
};

struct ShoveRules {
  float reach = 0;
  float half_angle_degrees = 0;
  std::uint32_t most_victims = 0;
  float push = 0;
  Ticks slow_ticks = 0;
  float stamina = 0;
  Ticks rest_ticks = 0;
  ZOMBS_FIELDS(reach, half_angle_degrees, most_victims, push, slow_ticks, stamina, rest_ticks)
};

/// The limit on the zombies that attack one player.
struct AttackerRules {
  std::uint32_t most_at_once = 0;
  Ticks apart_ticks = 0;
  float crowd_range = 0;
  float harm_at_once = 0;
  float harm_per_second = 0;
  ZOMBS_FIELDS(most_at_once, apart_ticks, crowd_range, harm_at_once, harm_per_second)
};

}  // namespace zombs
