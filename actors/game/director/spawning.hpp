#pragma once

// Puts players where nobody else is.

#include <functional>
#include <optional>
#include <vector>

#include "actors/bus/context.hpp"
#include "actors/game/director/meeting_places.hpp"

namespace zombs::game::director {

/// The place nearest to `wanted` whose bounds are not taken, and that a body can walk to from there
/// on level ground. It gives up after looking at `most_places`.
std::optional<Vec3> free_place_near(const GroundPose& wanted, const levels::Space& space,
                                    const BodyRules& body, std::size_t most_places,
                                    const std::function<bool(const levels::Box&)>& is_taken);

/// Room enough for all the players that a game can have.
inline constexpr std::size_t most_places_for_players = 4 * StartGame::max_bots;

/// The players who were spawned, respawned or taken over in this tick, which the snapshot does not
/// show yet.
struct RecentSpawns {
  struct Spawn {
    PlayerId player;
    GroundPose pose;
    Team team = Team::none;
    std::optional<Belongings> brings;
    ZOMBS_FIELDS(player, pose, team, brings)
  };

  Ticks tick = 0;
  std::vector<Spawn> spawns;
  ZOMBS_FIELDS(tick, spawns)

  std::span<const Spawn> now(const bus::Context& context) const;
  /// The player's last spawn in this tick, or null.
  const Spawn* of(PlayerId player, const bus::Context& context) const;
  void add(Spawn spawn, const bus::Context& context);

  /// Whether a body there would be inside a living player or zombie.
  bool is_occupied(const GroundPose& pose, const bus::Context& context) const;

  /// `start`, moved aside if it is occupied.
  SpawnPlayer made_room_at(SpawnPlayer start, const bus::Context& context) const;

private:
  bool is_taken(const levels::Box& bounds, bool minds_zombies, const bus::Context& context) const;
};

}  // namespace zombs::game::director
