#pragma once

#include <optional>

#include "actors/bus/context.hpp"
#include "levels/navigation/detour.hpp"
#include "levels/navigation/route.hpp"

namespace zombs::game::zombie {

/// Decides what a zombie wants, and where it must go for that. It thinks a few times a second, and
/// gives a destination in every tick.
///
/// Sight, pain or scent start a hunt. When it loses the track or hears a noise, it goes to that
/// place, searches around it, and then gives up.
struct Brain {
  Mind mind = Mind::idle;
  ZombieKind kind = usual_zombie;
  bool roams = false;
  bool sees_prey = false;
  bool charging = false;  ///< Nothing lies between it and its prey, so it needs no route.
  bool hurries = false;
  bool awaits_route = false;
  bool is_cut_off = false;  ///< Its route leads only near its prey.
  Wounds wounds = 0;        ///< What it knows that it has lost, which decides where it can go.
  PlayerId prey;
  Ticks knows_until = 0;  ///< Until then it knows where the nearest player is.
  Ticks loyal_until = 0;  ///< Until then it looks for no better prey.
  Ticks lured_until = 0;
  Ticks gives_up_at = 0;
  Ticks moves_on_at = 0;  ///< The end of its pause at a place; 0 until it is there.
  Ticks heard_until = 0;
  Vec3 curiosity{};  ///< Where the noise came from, or the track was lost.
  levels::Route route;
  levels::Detour detour;           ///< It comes before any route or field.
  MessageId roused_by = no_cause;  ///< What first roused it. Its blows name this as their cause.
  ZOMBS_FIELDS(mind, kind, roams, sees_prey, charging, hurries, awaits_route, is_cut_off, wounds,
               prey, knows_until, loyal_until, lured_until, gives_up_at, moves_on_at, heard_until,
               curiosity, route, detour, roused_by)
  ZOMBS_OPTIONAL(wounds, is_cut_off, loyal_until, detour)

  void think(const levels::Motion& motion, const bus::Context& context);
  void hunt(PlayerId player, Stimulus stimulus, const bus::Context& context);

  /// For the answers of the pathfinder.
  void take_route(const std::vector<Waypoint>& points, const bus::Context& context);
  void ask_for_route(const levels::Motion& motion, const bus::Context& context);

  /// Null unless it is hunting somebody who is alive.
  const Character* living_prey(const WorldSnapshot& world) const;

  /// Which field would lead it to a player.
  Chase chase_of(PlayerId player, const levels::Motion& motion, const bus::Context& context) const;
  /// The field that leads it to its prey, or null.
  const RouteField* field(const levels::Motion& motion, const bus::Context& context) const;

  /// The point to head for, if it wants to go anywhere.
  std::optional<Waypoint> destination(const levels::Motion& motion, const bus::Context& context);

  /// Where walkers gather for prey that is out of their reach: under him, at one side of the
  /// furniture that he is on, or under the edge of his ledge. Its height means nothing.
  Vec3 gathering_place(const Character& target, const levels::Motion& motion,
                       const bus::Context& context) const;

  /// The speed of its kind in its present state of mind.
  float speed(const bus::Context& context) const;

  /// Its kind's, unless a wound has changed them.
  Posture posture(const bus::Context& context) const {
    return posture_with(wounds, context.rules().of(kind).posture);
  }
  Gait gait(const bus::Context& context) const {
    return has_an_arm(wounds) ? context.rules().of(kind).gait : Gait::walk;
  }
  BodyRules own_body(const bus::Context& context) const {
    return context.rules().body.of(posture(context));
  }

  bool is_curious() const { return mind == Mind::investigating || mind == Mind::searching; }

private:
  void change_mind(Mind next, PlayerId next_prey, Stimulus stimulus, const bus::Context& context);
  void heed_lure(const Noise& beep, const levels::Motion& motion, const bus::Context& context);
  void look_for_prey(const levels::Motion& motion, const bus::Context& context);
  void keep_hunting(const levels::Motion& motion, const bus::Context& context);
  /// The edge of the higher floor that its prey is on or over, while it is well below that.
  std::optional<Vec3> ledge_above(const levels::Motion& motion, const bus::Context& context) const;
  bool can_charge(Vec3 centre, const levels::Motion& motion, const bus::Context& context) const;
  void look_into(Vec3 place, Mind as, Stimulus stimulus, const levels::Motion& motion,
                 const bus::Context& context);
  void wander(const levels::Motion& motion, const bus::Context& context);
};

}  // namespace zombs::game::zombie
