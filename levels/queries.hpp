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
const RouteField* find_field(const WorldSnapshot& world, PlayerId goal);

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

inline Sphere head_of(const Figure& figure, const BodyRules& body) {
  return {eyes_at(figure.position, figure.up, body), body.head_radius};
}

/// The body's volume ends at the neck.
inline Box trunk_of(const Figure& figure, const BodyRules& body) {
  return Box::standing(figure.position, figure.up, body.radius, body.eye_height - body.head_radius);
}

inline Box bounds_of(const Figure& figure, const BodyRules& body) {
  return Box::standing(figure.position, figure.up, body.radius, body.height);
}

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

/// The index of a closed door within `reach` of the feet that lies in the way of `heading`.
std::optional<std::uint32_t> door_ahead(const Level& level, const WorldSnapshot& world, Vec3 feet,
                                        Vec3 heading, float reach);

/// What a shot meets first.
struct Strike {
  Contact contact;
  FigureId victim;  ///< Nobody if it is the level.
  bool head = false;
};

/// Sweeps a small sphere along `line`, through its shooter.
std::optional<Strike> trace_shot(const Level& level, const WorldSnapshot& world, const Line& line,
                                 float radius, FigureId shooter, const BodyRules& body);

}  // namespace zombs
