#pragma once

// The small value types that messages, levels and snapshots are made of.

#include <cstdint>

#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_int3.hpp>

#include "messages/codec/fields.hpp"
#include "messages/values/kinds.hpp"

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

/// The second lane counts on from here. No game's first lane gets so far, and the ids still fit in
/// the doubles that JSON's readers use.
inline constexpr MessageId second_lane_ids = 1'000'000'000'000'000;

constexpr bool is_second_lane(MessageId id) {
  return id > second_lane_ids;
}

enum class Axis : std::uint8_t { plus_x, minus_x, plus_y, minus_y, plus_z, minus_z };

inline std::span<const std::string_view> names_of(Axis /*unused*/) {
  static constexpr auto names = split_names<6>("+X, -X, +Y, -Y, +Z, -Z");
  return names;
}

ZOMBS_ENUM(Team, none, red, blue)
/// A `meek` bot plays like a normal one, but never fights or sprints.
ZOMBS_ENUM(Skill, easy, normal, hard, meek)
/// Applies to Story and Horde.
ZOMBS_ENUM(Difficulty, easy, normal, hard)
ZOMBS_ENUM(Outcome, running, won, lost)
ZOMBS_ENUM(SurvivorState, hiding, found, following)

/// How aware of the players a floor's zombies are.
ZOMBS_ENUM(Awareness, calm, uneasy, wary, alert, hunted, frenzy)

/// Where the director is in its cycle. Only the beginning of a floor is a `lull`.
ZOMBS_ENUM(Phase, lull, build_up, peak, relief)

ZOMBS_ENUM(Action, forward, back, left, right, sprint, walk, fire, jump, melee, interact,
           adrenaline, xray, lure, hook_left, hook_right, hook_forward, shove, struggle)

/// A bit for each action.
using Buttons = std::uint32_t;

constexpr Buttons button_of(Action action) {
  return 1U << static_cast<unsigned>(action);
}

constexpr bool is_down(Buttons buttons, Action action) {
  return (buttons & button_of(action)) != 0;
}

/// What a character is seen to be doing. A zombie that is `climbing` goes up a pile, and one that
/// is `reaching` stands in a pile or under its prey. One that is `tumbling` has been thrown, and
/// lies `downed` until it has got up. One that is `holding` has grabbed somebody, who is `held`.
ZOMBS_ENUM(Activity, idle, walking, running, sprinting, jumping, falling, attacking, flinching,
           dead, screaming, searching, cowering, climbing, reaching, tumbling, downed, lunging,
           holding, charging, held)

/// A zombie's AI state, and the stimulus that led to it.
ZOMBS_ENUM(Mind, idle, investigating, hunting, searching, roaming)
ZOMBS_ENUM(Stimulus, sight, noise, lure, pain, scent, lost_track, gave_up, restless)

/// Whether a route keeps to one floor, or may take to walls and ceilings.
ZOMBS_ENUM(Gait, walk, climb)

ZOMBS_ENUM(Posture, upright, prone)

ZOMBS_ENUM(BodyPart, head, arm, leg)

/// A side of a body, as the body itself has them.
ZOMBS_ENUM(Side, front, back, left, right)

/// The parts that a zombie has lost: a bit for each.
using Wounds = std::uint8_t;

/// `side` matters only for an arm or a leg.
constexpr Wounds wound_of(BodyPart part, Side side = Side::left) {
  const bool is_right = part != BodyPart::head && side == Side::right;
  return static_cast<Wounds>(1U << (2 * static_cast<unsigned>(part) + (is_right ? 1 : 0)));
}

constexpr bool lacks_both(Wounds wounds, BodyPart part) {
  const Wounds both = wound_of(part, Side::left) | wound_of(part, Side::right);
  return (wounds & both) == both;
}

/// One leg lost is enough to bring a zombie down.
constexpr bool is_lame(Wounds wounds) {
  return (wounds & (wound_of(BodyPart::leg, Side::left) | wound_of(BodyPart::leg, Side::right))) !=
         0;
}

/// It takes an arm to grab or to climb.
constexpr bool has_an_arm(Wounds wounds) {
  return !lacks_both(wounds, BodyPart::arm);
}

constexpr Posture posture_with(Wounds wounds, Posture unhurt) {
  return is_lame(wounds) ? Posture::prone : unhurt;
}

/// The actions up to `fire`, and `struggle`, last until released. The rest act once for each press.
inline constexpr Buttons lasting_buttons =
    (2 * button_of(Action::fire) - 1) | button_of(Action::struggle);

constexpr bool lasts_until_released(Action action) {
  return is_down(lasting_buttons, action);
}

/// Whether it pulls at a zombie's hold. These are what a player in a panic would press.
constexpr bool is_a_struggle(Action action) {
  return action == Action::struggle || action == Action::melee || action == Action::shove ||
         action == Action::jump || action == Action::fire || action == Action::interact;
}

}  // namespace zombs
