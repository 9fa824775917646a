#pragma once

// The small value types that messages, levels and snapshots are made of.

#include <cstdint>

#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_int3.hpp>

#include "messages/codec/fields.hpp"

namespace zombs {

/// Metres, right-handed.
using Vec3 = glm::vec3;

/// A cell of a level: x along a row, y up the layers, z down the rows.
using Cell = glm::ivec3;

/// A moment, counted from 1, or a span of time.
using Ticks = std::int32_t;
inline constexpr Ticks ticks_per_second = 60;
inline constexpr float tick_seconds = 1.0F / ticks_per_second;

/// Messages are numbered from 1 in the order of the log.
using MessageId = std::uint64_t;
inline constexpr MessageId no_cause = 0;

enum class Axis : std::uint8_t { plus_x, minus_x, plus_y, minus_y, plus_z, minus_z };

inline std::span<const std::string_view> names_of(Axis /*unused*/) {
  static constexpr auto names = split_names<6>("+X, -X, +Y, -Y, +Z, -Z");
  return names;
}

/// `practice` has objectives like `story`, and the view, pace and controls of `hook`.
ZOMBS_ENUM(Mode, sandbox, story, hook, practice, horde)
ZOMBS_ENUM(Team, none, red, blue)
ZOMBS_ENUM(Skill, easy, normal, hard)
ZOMBS_ENUM(Outcome, running, won, lost)
ZOMBS_ENUM(ZombieKind, walker, crawler)
ZOMBS_ENUM(WeaponKind, melee, laser, hook)
ZOMBS_ENUM(Item, red_key, blue_key, yellow_key, medkit, laser, coolant)

/// Those up to `fire` last until released. The rest act once for each press.
ZOMBS_ENUM(Action, forward, back, left, right, sprint, walk, fire, jump, melee, interact,
           adrenaline, xray, lure, hook_left, hook_right, hook_forward)

/// What a figure is seen to be doing.
ZOMBS_ENUM(Activity, idle, walking, running, sprinting, jumping, falling, attacking, flinching,
           dead)

/// What a zombie has in mind.
ZOMBS_ENUM(Mind, idle, investigating, hunting)

/// Whether a route keeps to one floor, or may take to walls and ceilings.
ZOMBS_ENUM(Gait, walk, climb)

/// Played in the first person, at an arena's pace.
constexpr bool is_arena(Mode mode) {
  return mode == Mode::hook || mode == Mode::practice;
}

constexpr bool has_objectives(Mode mode) {
  return mode == Mode::story || mode == Mode::practice;
}

constexpr bool is_key(Item item) {
  return item <= Item::yellow_key;
}

constexpr bool lasts_until_released(Action action) {
  return action <= Action::fire;
}

}  // namespace zombs
