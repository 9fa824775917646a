#pragma once

// Questions about a snapshot.

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "levels/geometry/level.hpp"
#include "messages/snapshot/snapshot.hpp"

namespace zombs::levels {

// Each of these is null if the snapshot has none.
const Character* find_character(const WorldSnapshot& world, Address id);
const PlayerStatus* find_player(const WorldSnapshot& world, PlayerId id);
const WeaponStatus* find_weapon(const WorldSnapshot& world, PlayerId owner, WeaponKind kind);
const WeaponStatus* find_weapon(const WorldSnapshot& world, Address id);
const RouteField* find_field(const WorldSnapshot& world, const Chase& chase);
const SurvivorStatus* find_survivor(const WorldSnapshot& world, Address id);
const DoorStatus* find_door(const WorldSnapshot& world, Address id);
const PersonStatus* find_person(const WorldSnapshot& world, Address id);

/// The snapshot from `lag` ticks ago, or the oldest one that is kept.
const WorldSnapshot& rewound(const WorldSnapshot& world, Ticks lag);

/// The characters that are players, dead or alive.
inline std::span<const Character> player_characters(const WorldSnapshot& world) {
  return std::span(world.characters).first(world.players.size());
}

/// The living player nearest to a point who passes a test, or null.
template <class Test>
const Character* nearest_player_that(const WorldSnapshot& world, Vec3 point, Test&& test) {
  const Character* nearest = nullptr;
  float least = 0;
  for (const Character& player : player_characters(world)) {
    const float distance = length_squared(player.position - point);
    if (!player.is_alive() || (nearest != nullptr && distance >= least) || !test(player)) continue;
    nearest = &player;
    least = distance;
  }
  return nearest;
}

inline const Character* nearest_player(const WorldSnapshot& world, Vec3 point) {
  return nearest_player_that(world, point, [](const Character& /*player*/) { return true; });
}

inline std::span<const Character> zombie_characters(const WorldSnapshot& world) {
  return std::span(world.characters).subspan(world.players.size() + world.survivors.size());
}

inline Vec3 eyes_at(Vec3 feet, Axis up, const BodyRules& body) {
  return feet + direction_of(up) * body.eye_height;
}

inline Vec3 centre_at(Vec3 feet, Axis up, const BodyRules& body) {
  return feet + direction_of(up) * (body.height / 2);
}

inline Box bounds_of(const Character& character, const BodyRules& body) {
  return Box::standing(character.position, character.up, body.radius,
                       body.of(character.posture).height);
}

inline Vec3 centre_of(const Character& character, const BodyRules& body) {
  return centre_at(character.position, character.up, body.of(character.posture));
}

/// A prone body carries its head in front of it.
inline Sphere head_of(const Character& character, const BodyRules& body) {
  const Vec3 eyes = eyes_at(character.position, character.up, body.of(character.posture));
  const float ahead = character.is_prone() ? body.radius - Space::tolerance * 4 : 0;
  return {eyes + character.forward * ahead, body.head_radius};
}

/// Whether two characters are on one side, and so cannot hurt each other. A survivor is on every
/// side.
bool are_allies(const WorldSnapshot& world, Address one, Address other);

/// A death does not end a story, which goes back to a checkpoint by itself.
constexpr bool ends_the_game(Outcome outcome, Mode mode) {
  return outcome == Outcome::won ||
         (outcome == Outcome::lost && !traits_of(mode).has_checkpoints());
}

/// The side that has won a match, even if its best player has left since.
Team winning_team(const WorldSnapshot& world);

/// A match's outcome in the snapshot is that of `player/1`. This is the outcome for any player.
Outcome outcome_for(PlayerId player, const WorldSnapshot& world);

/// Whether taking an item would do a player any good.
bool has_use_for(Item item, const Kit& kit, float health, const Rules& rules);

/// Whether a player who tries to take a pickup gets it: it is useful, or an open objective asks for
/// it.
bool would_take(const PickupStatus& pickup, const Kit& kit, float health, const Level& level,
                const WorldSnapshot& world, const Rules& rules);

/// Whether a character can touch what is at `position`, on a surface with this up.
bool can_touch(const Space& space, const Character& user, Vec3 position, Axis up,
               const Rules& rules);

/// What `interact` would use: a door, a pickup or, for an objective's switch, the director.
struct Usable {
  Address id;
  Vec3 position{};
};

/// The thing within reach that a character most nearly faces. A pickup that would be refused comes
/// last, so that it hides nothing else.
std::optional<Usable> find_usable(const Level& level, const WorldSnapshot& world,
                                  const Character& user, const Kit& kit, const Rules& rules);

/// The index of a closed door within `reach` of a body's centre that lies in the way of `heading`.
std::optional<std::uint32_t> door_ahead(const Level& level, const WorldSnapshot& world, Vec3 centre,
                                        Vec3 heading, float reach);

/// What a shot meets first.
struct ShotHit {
  Contact contact;
  CharacterId victim;  ///< Nobody if the shot hit the level.
  bool head = false;
};

/// Sweeps a small sphere along `line`, through its shooter, the shooter's allies and those that it
/// has `pierced`.
std::optional<ShotHit> trace_shot(const Level& level, const WorldSnapshot& world, const Line& line,
                                  float radius, CharacterId shooter, const BodyRules& body,
                                  std::span<const CharacterId> pierced = {});

/// The bolts that leave a gun with this aim. Their pattern depends only on the tick, so a client
/// can draw it too.
std::vector<Bolt> bolts_of_shot(const Bolt& aim, const BoltRules& gun, Ticks tick);

/// Moves a bolt on by a tick, or as far as what it strikes.
std::optional<ShotHit> fly_bolt(Bolt& bolt, const Level& level, const WorldSnapshot& world,
                                PlayerId shooter, const BoltRules& gun, const BodyRules& body,
                                std::span<const CharacterId> pierced = {});

/// Whether a character's head or its middle can be seen from a point.
bool is_exposed(const Character& character, Vec3 from, const Space& space, const BodyRules& body);

/// What an explosion does to a character that it reaches.
struct BlastHit {
  float force = 0;  ///< From 1 at the middle down to a third at the edge.
  Vec3 away{};      ///< A direction along the character's floor, or zero.
};

BlastHit blast_on(const Character& character, const Sphere& blast, const BodyRules& body);

struct ThrownZombie {
  ZombieId id;
  Vec3 push{};
};

/// The zombies among `caught` that nothing shelters from the blast, each with the push that throws
/// it. `lift` is the factor on that push which goes upwards.
std::vector<ThrownZombie> thrown_by(const Sphere& blast, std::span<const Character* const> caught,
                                    float push, float lift, const Space& space,
                                    const BodyRules& body);

/// The first dead zombies that lie in a sphere. They are not in the index, so this looks at all.
std::vector<const Character*> corpses_in(const WorldSnapshot& world, const Sphere& sphere,
                                         std::size_t most = SIZE_MAX);

}  // namespace zombs::levels
