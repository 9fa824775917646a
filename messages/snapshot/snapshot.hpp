#pragma once

// The world as it stood at the end of a tick. The world state makes it and the spatial index
// indexes it. From then on everyone may read it, and nobody changes it. levels/physics/queries.hpp
// has the functions that search it.

#include <optional>
#include <string>
#include <vector>

#include "messages/codec/writer.hpp"
#include "messages/snapshot/scenery.hpp"
#include "messages/snapshot/staging.hpp"
#include "messages/values/address.hpp"
#include "messages/values/kit.hpp"
#include "messages/values/mode.hpp"

namespace zombs {

/// A player, a survivor or a zombie, alive or dead.
struct Character {
  CharacterId id;
  Vec3 position{};  ///< Of the feet.
  Vec3 forward{};   ///< A unit vector, level with the character's own floor.
  Vec3 velocity{};
  float health = 0;
  Ticks activity_since = 0;
  Activity activity = Activity::idle;
  Axis up = Axis::plus_y;
  ZombieKind zombie_kind = usual_zombie;
  Mind mind = Mind::idle;
  Posture posture = Posture::upright;
  Wounds wounds = 0;
  Side hit_from = Side::front;  ///< Where its last hurt came from.
  ZOMBS_FIELDS(id, position, forward, velocity, health, activity_since, activity, up, zombie_kind,
               mind, posture, wounds, hit_from)
  ZOMBS_OPTIONAL(wounds, hit_from)

  bool is_alive() const { return activity != Activity::dead; }
  bool is_player() const { return id.kind() == Kind::player; }
  bool is_survivor() const { return id.kind() == Kind::survivor; }
  bool is_zombie() const { return id.kind() == Kind::zombie; }
  bool is_prone() const { return posture == Posture::prone; }
};

struct Tally {
  std::int32_t score = 0;
  std::int32_t kills = 0;
  std::int32_t deaths = 0;
  ZOMBS_FIELDS(score, kills, deaths)
};

/// The kills of each team, including those of players who have since left it.
struct TeamScores {
  std::int32_t red = 0;
  std::int32_t blue = 0;
  ZOMBS_FIELDS(red, blue)

  std::int32_t of(Team team) const {
    return team == Team::red ? red : team == Team::blue ? blue : 0;
  }
  void add_kill(Team team) {
    if (team != Team::none) ++(team == Team::red ? red : blue);
  }
};

/// What a player has beyond a character.
struct PlayerStatus {
  PlayerId id;
  float pitch = 0;                  ///< Radians above the floor.
  std::uint32_t look_sequence = 0;  ///< The sequence of the last `Look` that turned the view.
  float stamina = 1;                ///< From 0 to 1.
  Kit kit;
  Ticks swung_at = 0;  ///< 0 for never, as is `fired_at`.
  Ticks fired_at = 0;
  Team team = Team::none;
  Tally tally;
  float attraction = 0;  ///< The distance from which zombies can see him.
  Ticks adrenaline_until = 0;
  Ticks xray_until = 0;
  CharacterId killed_by;                  ///< Who caused his last death.
  std::optional<WeaponKind> killed_with;  ///< The weapon that caused it.
  ZombieId held_by;
  float struggle = 0;   ///< How near he is to breaking that hold, from 0 to 1.
  Ticks shoved_at = 0;  ///< 0 for never.
  ZOMBS_FIELDS(id, pitch, look_sequence, stamina, kit, swung_at, fired_at, team, tally, attraction,
               adrenaline_until, xray_until, killed_by, killed_with, held_by, struggle, shoved_at)
};

/// A person who has joined over the network. A player without one is played by a bot, or locally.
struct PersonStatus {
  PlayerId id;
  std::string name;
  bool is_away = false;      ///< A bot keeps his place.
  std::int32_t ping_ms = 0;  ///< Only a client's picture of the world has this.
  ZOMBS_FIELDS(id, name, is_away, ping_ms)
};

struct SurvivorStatus {
  SurvivorId id;
  std::uint32_t index = 0;  ///< Into the level's survivors.
  SurvivorKind person{};
  SurvivorState plight{};
  ZOMBS_FIELDS(id, index, person, plight)
};

/// A projectile: a laser's bolt, a bomb or a lure. Its direction is zero once it has come to rest.
struct Bolt {
  Vec3 position{};
  Vec3 direction{};
  ZOMBS_FIELDS(position, direction)
};

/// A gravity bomb that has stuck to a surface.
struct GravityWell {
  Vec3 position{};
  Axis up{};  ///< Of one who stands on that surface.
  Ticks since = 0;
  Ticks until = 0;
  ZOMBS_FIELDS(position, up, since, until)
};

/// The snapshot lists a weapon only from its first use on.
struct WeaponStatus {
  WeaponId id;
  PlayerId owner;
  WeaponKind kind{};
  float heat = 0;           ///< Its meter, from 0 to 1.
  bool overheated = false;  ///< The meter was full, and has not yet drained.
  Ticks chilled_until = 0;  ///< Until then coolant keeps it cold.
  std::vector<Bolt> bolts;
  std::optional<Vec3> mark;     ///< The middle of a bomb's circle, while the trigger is held.
  Axis mark_up = Axis::plus_y;  ///< Of the surface that the circle lies on.
  std::vector<GravityWell> wells;
  ZOMBS_FIELDS(id, owner, kind, heat, overheated, chilled_until, bolts, mark, mark_up, wells)
  ZOMBS_OPTIONAL(mark_up, wells)
};

struct DoorStatus {
  bool open = false;
  std::optional<Item> lock;
  Ticks changed_at = 0;   ///< When it last opened or closed; 0 if it never has.
  Vec3 opened_towards{};  ///< It swings away from whoever opens it.
  bool sealed = false;    ///< Only an objective opens it.
  DoorId id;
  ZOMBS_FIELDS(open, lock, changed_at, opened_towards, sealed, id)
};

struct PickupStatus {
  PickupId id;
  Item item{};
  Vec3 position{};
  Axis up = Axis::plus_y;
  ZOMBS_FIELDS(id, item, position, up)
};

/// A noise lingers for a moment, so that a sleeping zombie hears it when it next stirs.
struct Noise {
  Vec3 position{};
  float range = 0;
  Ticks made_at = 0;
  MessageId cause = no_cause;
  bool lure = false;
  std::optional<WeaponKind> with;  ///< The lure's weapon.
  ZOMBS_FIELDS(position, range, made_at, cause, lure, with)
};

/// The way to one prey from everywhere. levels/navigation/route.hpp follows it.
struct RouteField {
  static constexpr std::uint8_t no_route = 0xff;
  static constexpr std::uint8_t end = 0x20;
  /// Is added to a link or to `end` where the route leads only near the prey, as to below a ledge.
  static constexpr std::uint8_t falls_short = 0x40;

  std::uint32_t first_node = 0;
  std::vector<std::uint8_t> links;  ///< For each node of the walk graph, the link to take next.
  /// For walkers: the heading at each node that has open floor all round it, or else 0.
  std::vector<std::uint8_t> slopes;
  std::uint32_t hunters = 0;  ///< How many, of any prey, had the walkers' up when it was built.
  std::optional<Vec3> ledge;  ///< Where the prey's floor ends above a lower one, nearest to him.
  std::optional<Vec3> foot;   ///< The place on the floor beside the furniture that he is on.
  ZOMBS_FIELDS(first_node, links, slopes, hunters, ledge, foot)
  ZOMBS_OPTIONAL(slopes, hunters, ledge, foot)
};

/// Identifies a route field. All zombies that hunt the same player with the same gait share one.
struct Chase {
  PlayerId prey;
  Gait gait = Gait::walk;
  Axis up = Axis::plus_y;  ///< Only for walkers. All climbers share one field.
  ZOMBS_FIELDS(prey, gait, up)

  bool operator==(const Chase&) const = default;
};

struct SharedRoutes {
  Chase chase;
  Shared<RouteField> field;
  ZOMBS_FIELDS(chase, field)
};

/// What kind of game this is, and how it stands.
struct Contest {
  Mode mode = Mode::sandbox;
  bool teams = false;
  std::int32_t score_limit = 0;  ///< For a player or, with teams, for a team.
  std::uint32_t wave = 0;        ///< The last one that began.
  Ticks wave_since = 0;
  Ticks next_wave_at = 0;
  PlayerId winner;  ///< Once a match has ended: its best player, or the winning team's.
  TeamScores team_scores;
  ZOMBS_FIELDS(mode, teams, score_limit, wave, wave_since, next_wave_at, winner, team_scores)
};

/// How a story stands.
struct Chapter {
  std::uint32_t floor = 0;  ///< An index into the game's floors. All else in a snapshot is on it.
  Ticks entered_at = 0;     ///< When the floor was entered or, after a death, begun again.
  bool is_retry = false;    ///< Whether it was begun again.
  std::uint32_t retries = 0;
  std::uint32_t survivors_found = 0;
  Ticks checkpoint_at = 0;
  std::optional<Awareness> awareness;  ///< None outside a story, unless a script sets it.
  Phase phase = Phase::lull;
  ZOMBS_FIELDS(floor, entered_at, is_retry, retries, survivors_found, checkpoint_at, awareness,
               phase)
};

/// Characters sorted into buckets. Bucket `i` holds `entries[starts[i]]` up to `starts[i + 1]`.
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

/// What the crowd needs of a character, kept small so that many fit in the cache.
struct Neighbour {
  Vec3 centre{};
  CharacterId id;
  Vec3 forward{};
  Activity activity = Activity::idle;
  Axis up = Axis::plus_y;
  Posture posture = Posture::upright;
  ZOMBS_FIELDS(centre, id, forward, activity, up, posture)
};

/// Where the living characters are. levels/physics/character_index.hpp builds it from the
/// characters, so files leave it out.
struct CharacterIndex {
  Buckets<std::uint32_t> chunks;  ///< Indices of the characters in each 5 x 5 cells.
  Buckets<Neighbour> crowd;       ///< The characters in much finer bins, which lie in strips.
  std::vector<std::uint32_t> crowd_strips;  ///< The first bin of each strip.
  std::int32_t crowd_columns = 0;           ///< The number of bins in a strip.
  ZOMBS_FIELDS(chunks, crowd, crowd_strips, crowd_columns)

  static void write_to(Writer& out) { out.nothing(); }
  static void read_from(const Value& /*nothing*/) {}
};

struct WorldSnapshot {
  Ticks tick = 0;
  std::vector<Character> characters;  ///< In address order, so players come first.
  std::vector<PlayerStatus> players;
  std::vector<SurvivorStatus> survivors;
  std::vector<WeaponStatus> weapons;
  std::vector<DoorStatus> doors;  ///< In the order of the level's doors.
  std::vector<PickupStatus> pickups;
  std::vector<Noise> noises;
  std::vector<SharedRoutes> routes;
  std::optional<std::uint32_t> objective;  ///< An index into the level's objectives.
  Ticks objective_since = 0;
  Outcome outcome = Outcome::running;
  Contest contest;
  Chapter chapter;
  CharacterIndex index;
  std::vector<PersonStatus> people;
  /// For lag compensation, while people have joined: the last ticks' snapshots, newest first, with
  /// only what a shot can hit.
  std::vector<Shared<WorldSnapshot>> past;
  SceneryStatus scenery;
  Staging staging;
  ZOMBS_FIELDS(tick, characters, players, survivors, weapons, doors, pickups, noises, routes,
               objective, objective_since, outcome, contest, chapter, index, people, past, scenery,
               staging)
  ZOMBS_OPTIONAL(scenery)

  /// Whether waves and timed objectives wait: during a scene, and on a server with no players.
  bool are_countdowns_held() const { return players.empty() || staging.is_in_scene(); }
};

}  // namespace zombs
