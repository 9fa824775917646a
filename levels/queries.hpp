#pragma once

// Questions about a snapshot.

#include <optional>
#include <vector>

#include "levels/level.hpp"
#include "messages/snapshot.hpp"

namespace zombs {

// Each of these is null if the snapshot has none.
const Figure* find_figure(const WorldSnapshot& world, Address id);
const PlayerStatus* find_player(const WorldSnapshot& world, PlayerId id);
const WeaponStatus* find_weapon(const WorldSnapshot& world, PlayerId owner, WeaponKind kind);
const RouteField* find_field(const WorldSnapshot& world, const Chase& chase);

/// The figures that are players, dead or alive.
inline std::span<const Figure> player_figures(const WorldSnapshot& world) {
  return std::span(world.figures).first(world.players.size());
}

inline Vec3 eyes_at(Vec3 feet, Axis up, const BodyRules& body) {
  return feet + direction_of(up) * body.eye_height;
}

inline Vec3 centre_at(Vec3 feet, Axis up, const BodyRules& body) {
  return feet + direction_of(up) * (body.height / 2);
}

inline Box bounds_of(const Figure& figure, const BodyRules& body) {
  return Box::standing(figure.position, figure.up, body.radius, body.of(figure.zombie_kind).height);
}

inline Vec3 centre_of(const Figure& figure, const BodyRules& body) {
  return centre_at(figure.position, figure.up, body.of(figure.zombie_kind));
}

/// A crawler carries its head in front of it.
inline Sphere head_of(const Figure& figure, const BodyRules& body) {
  const Vec3 eyes = eyes_at(figure.position, figure.up, body.of(figure.zombie_kind));
  const float ahead = figure.is_crawler() ? body.radius - Space::tolerance * 4 : 0;
  return {eyes + figure.forward * ahead, body.head_radius};
}

/// Whether two players are on one side, and so cannot hurt each other.
bool are_allies(const WorldSnapshot& world, Address one, Address other);

/// The sum of its players' scores.
std::int32_t team_score(const WorldSnapshot& world, Team team);

inline DoorId door_id(std::size_t index) {
  return DoorId(static_cast<std::uint32_t>(index + 1));
}

/// What `interact` would use: a door or a pickup.
struct Usable {
  Address id;
  Vec3 position{};
};

/// The door or pickup within reach that a figure most nearly faces.
std::optional<Usable> find_usable(const Level& level, const WorldSnapshot& world,
                                  const Figure& user, const Rules& rules);

/// The index of a closed door within `reach` of a body's centre that lies in the way of `heading`.
std::optional<std::uint32_t> door_ahead(const Level& level, const WorldSnapshot& world, Vec3 centre,
                                        Vec3 heading, float reach);

/// What a shot meets first.
struct Strike {
  Contact contact;
  FigureId victim;  ///< Nobody if it is the level.
  bool head = false;
};

/// Sweeps a small sphere along `line`, through its shooter and the shooter's allies.
std::optional<Strike> trace_shot(const Level& level, const WorldSnapshot& world, const Line& line,
                                 float radius, FigureId shooter, const BodyRules& body);

}  // namespace zombs
