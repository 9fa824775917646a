#pragma once

// A snapshot cut into rows, one for each thing, so that each can be sent when it changes.

#include "actors/io/network/wire_row.hpp"
#include "messages/rules/rules.hpp"
#include "messages/snapshot/snapshot.hpp"

namespace zombs::network {

enum class RowKind : std::uint8_t {
  game_state,
  person,
  player_status,
  survivor_status,
  weapon,
  door,
  pickup,
  lamp,
  prop,
  breakable,
  player,  ///< The characters begin here.
  survivor,
  zombie
};

/// Its kind, and then the thing's number or, for a door or scenery, its index in the level.
using RowKey = std::int32_t;

constexpr RowKey key_of(RowKind kind, std::uint32_t number) {
  return static_cast<RowKey>(static_cast<std::uint32_t>(kind) << 24U | number);
}
constexpr RowKind kind_of(RowKey key) {
  return static_cast<RowKind>(static_cast<std::uint32_t>(key) >> 24U);
}
constexpr std::uint32_t number_of(RowKey key) {
  return static_cast<std::uint32_t>(key) & Address::max_number;
}
inline constexpr RowKey last_row_key = key_of(RowKind::zombie, Address::max_number);

/// How the game stands.
struct GameState {
  std::optional<std::uint32_t> objective;
  Ticks objective_since = 0;
  Outcome outcome = Outcome::running;
  Contest contest;
  Chapter chapter;
  bool is_power_cut = false;
  Staging staging;
  ZOMBS_FIELDS(objective, objective_since, outcome, contest, chapter, is_power_cut, staging)
};

/// A character, at coarse precision. What changes most comes first, where a change costs least.
struct CharacterRow {
  float x = 0;
  float z = 0;
  float heading = 0;
  float y = 0;
  float pitch = 0;
  bool is_moving = false;
  Activity activity = Activity::idle;
  Ticks activity_since = 0;
  float health = 0;
  Mind mind = Mind::idle;
  Axis up = Axis::plus_y;
  ZombieKind zombie_kind = usual_zombie;
  Posture posture = Posture::upright;
  Wounds wounds = 0;
  Side hit_from = Side::front;
  ZOMBS_FIELDS(x, z, heading, y, pitch, is_moving, activity, activity_since, health, mind, up,
               zombie_kind, posture, wounds, hit_from)

  Vec3 position() const { return {x, y, z}; }
  Vec3 forward() const;
};

struct KeyedRow {
  RowKey key = 0;
  Shared<WireRow> row;
  Vec3 position{};  ///< Of a character.
};

/// The rows that all clients share, in the order of their keys. They follow a client's own.
std::vector<KeyedRow> character_rows(const WorldSnapshot& world);

/// The rest, as one client has them, in the order of their keys.
std::vector<KeyedRow> own_rows(const WorldSnapshot& world, std::span<const PersonStatus> people,
                               PlayerId viewer, const Rules& rules);

}  // namespace zombs::network
