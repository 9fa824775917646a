#pragma once

#include <optional>

#include "actors/bus/context.hpp"
#include "levels/navigation/route.hpp"

namespace zombs {

/// What a zombie wants, and which way that lies. It thinks a few times a second, and is asked the
/// way in every tick.
///
/// Sight, pain or scent set it hunting. A hunter that loses the track searches there, and a noise
/// is investigated; both go to the place, cast about round it, and give up.
struct Brain {
  Mind mind = Mind::idle;
  ZombieKind kind = ZombieKind::walker;
  bool roams = false;
  bool sees_prey = false;
  bool charging = false;  ///< Nothing lies between it and its prey, so it needs no route.
  bool hurries = false;
  bool awaits_route = false;
  PlayerId prey;
  Ticks knows_until = 0;  ///< Until then it knows where the nearest player is.
  Ticks lured_until = 0;
  Ticks gives_up_at = 0;
  Ticks moves_on_at = 0;  ///< The end of its pause at a place; 0 until it is there.
  Ticks heard_until = 0;
  Vec3 curiosity{};  ///< Where the noise came from, or the track was lost.
  Route route;
  MessageId roused_by = no_cause;  ///< What first stirred it, which its blows trace back to.
  ZOMBS_FIELDS(mind, kind, roams, sees_prey, charging, hurries, awaits_route, prey, knows_until,
               lured_until, gives_up_at, moves_on_at, heard_until, curiosity, route, roused_by)

  void think(const Motion& motion, const Context& context);
  void hunt(PlayerId player, Stimulus stimulus, const Context& context);

  /// For the answers of the pathfinder.
  void take_route(const std::vector<Waypoint>& points, const Context& context);
  void ask_for_route(const Motion& motion, const Context& context);

  /// Null unless it is hunting somebody who is alive.
  const Character* living_prey(const WorldSnapshot& world) const;

  /// The point to head for, if it wants to go anywhere.
  std::optional<Waypoint> destination(const Motion& motion, const Context& context);

  /// How fast one of its kind goes, with this in mind.
  float speed(const Context& context) const;

  bool is_curious() const { return mind == Mind::investigating || mind == Mind::searching; }

private:
  Chase chase(const Motion& motion) const;
  void change_mind(Mind next, PlayerId next_prey, Stimulus stimulus, const Context& context);
  bool falls_for_lure(const Motion& motion, const Context& context) const;
  void look_for_prey(const Motion& motion, const Context& context);
  void keep_hunting(const Motion& motion, const Context& context);
  void look_into(Vec3 place, Mind as, Stimulus stimulus, const Motion& motion,
                 const Context& context);
  void wander(const Motion& motion, const Context& context);
};

}  // namespace zombs
