#pragma once

// The world as it stood at the end of a tick. The spatial index makes it; everyone may read it;
// nobody changes it. levels/queries.hpp asks it questions.

#include <optional>
#include <vector>

#include "messages/address.hpp"
#include "messages/values.hpp"

namespace zombs {

/// A player or a zombie, alive or dead.
struct Figure {
  FigureId id;
  Vec3 position{};  ///< Of the feet.
  Vec3 forward{};   ///< A unit vector, level with the figure's own floor.
  Vec3 velocity{};
  float health = 0;
  Ticks activity_since = 0;
  Activity activity = Activity::idle;
  Axis up = Axis::plus_y;
  ZombieKind zombie_kind = ZombieKind::walker;
  Mind mind = Mind::idle;
  ZOMBS_FIELDS(id, position, forward, velocity, health, activity_since, activity, up, zombie_kind,
               mind)

  bool is_alive() const { return activity != Activity::dead; }
  bool is_player() const { return id.kind() == Kind::player; }
};

/// What a player has beyond a figure.
struct PlayerStatus {
  PlayerId id;
  float pitch = 0;                  ///< Radians above the floor.
  std::uint32_t look_sequence = 0;  ///< Of the last `Look` that has turned the view.
  float stamina = 1;                ///< From 0 to 1.
  WeaponKind in_hand = WeaponKind::melee;
  std::vector<WeaponKind> weapons;
  std::vector<Item> keys;
  Ticks swung_at = 0;  ///< 0 for never, as is `fired_at`.
  Ticks fired_at = 0;
  ZOMBS_FIELDS(id, pitch, look_sequence, stamina, in_hand, weapons, keys, swung_at, fired_at)
};

struct Bolt {
  Vec3 position{};
  Vec3 direction{};
  ZOMBS_FIELDS(position, direction)
};

/// A weapon that heats up. One that has never been used is not listed.
struct WeaponStatus {
  WeaponId id;
  PlayerId owner;
  WeaponKind kind = WeaponKind::laser;
  float heat = 0;  ///< From 0 to 1.
  bool overheated = false;
  std::vector<Bolt> bolts;
  ZOMBS_FIELDS(id, owner, kind, heat, overheated, bolts)
};

struct DoorStatus {
  bool open = false;
  std::optional<Item> lock;
  Ticks changed_at = 0;   ///< When it last opened or closed; 0 if it never has.
  Vec3 opened_towards{};  ///< It swings away from whoever opens it.
  ZOMBS_FIELDS(open, lock, changed_at, opened_towards)
};

struct PickupStatus {
  PickupId id;
  Item item = Item::medkit;
  Vec3 position{};
  ZOMBS_FIELDS(id, item, position)
};

/// A noise lingers for a moment, so that a sleeping zombie hears it when it next stirs.
struct Noise {
  Vec3 position{};
  float range = 0;
  Ticks made_at = 0;
  MessageId cause = no_cause;
  ZOMBS_FIELDS(position, range, made_at, cause)
};

/// The way to one goal from everywhere: for each node of the walk graph, the link to take next.
struct RouteField {
  std::uint32_t first_node = 0;
  std::vector<std::uint8_t> links;
  ZOMBS_FIELDS(first_node, links)
};

struct SharedRoutes {
  PlayerId goal;
  Shared<RouteField> field;
  ZOMBS_FIELDS(goal, field)
};

/// Figures sorted into buckets. Bucket `i` holds `entries[starts[i]]` up to `starts[i + 1]`.
template <class Entry>
struct Buckets {
  std::vector<std::uint32_t> starts;
  std::vector<Entry> entries;
  ZOMBS_FIELDS(starts, entries)

  std::span<const Entry> operator[](std::size_t bucket) const {
    if (bucket + 1 >= starts.size()) return {};
    return {entries.data() + starts[bucket], entries.data() + starts[bucket + 1]};
  }
};

/// All that a crowd needs to know of one of its members, packed for the sake of the cache.
struct Neighbour {
  Vec3 centre{};
  FigureId id;
  ZOMBS_FIELDS(centre, id)
};

struct WorldSnapshot {
  Ticks tick = 0;
  std::vector<Figure> figures;  ///< In address order, so players come first.
  std::vector<PlayerStatus> players;
  std::vector<WeaponStatus> weapons;
  std::vector<DoorStatus> doors;  ///< In the order of the level's doors, from `door/1`.
  std::vector<PickupStatus> pickups;
  std::vector<Noise> noises;
  std::vector<SharedRoutes> routes;
  std::optional<std::uint32_t> objective;  ///< An index into the level's objectives.
  Ticks objective_since = 0;
  Outcome outcome = Outcome::running;
  Buckets<std::uint32_t> chunks;  ///< Indices of the living figures in each 5 x 5 cells.
  Buckets<Neighbour> crowd;       ///< The same figures on a much finer grid.
  ZOMBS_FIELDS(tick, figures, players, weapons, doors, pickups, noises, routes, objective,
               objective_since, outcome, chunks, crowd)
};

}  // namespace zombs
