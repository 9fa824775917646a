#pragma once

#include <optional>

#include "actors/bus/context.hpp"
#include "actors/game/holds/hold.hpp"
#include "actors/game/orders/orders.hpp"
#include "levels/navigation/detour.hpp"
#include "levels/navigation/route.hpp"

namespace zombs::game::survivor {

/// Hides until a player comes near, speaks, and may then follow. A survivor can be held but not
/// hurt, and blocks nobody.
struct Survivor {
  std::uint32_t index = 0;
  SurvivorState plight = SurvivorState::hiding;
  levels::Motion motion;
  Activity activity = Activity::idle;
  bool is_left_behind = false;
  levels::Route route;
  levels::Detour detour;
  Ticks asks_way_at = 0;
  std::uint32_t next_line = 0;  ///< Counted through the lines, and on through the remarks.
  Ticks speaks_at = 0;
  orders::Orders orders;
  holds::Hold hold;
  Ticks next_lunge_at = 0;  ///< One zombie at a time goes for a survivor.
  ZOMBS_FIELDS(index, plight, motion, activity, is_left_behind, route, detour, asks_way_at,
               next_line, speaks_at, orders, hold, next_lunge_at)
  ZOMBS_OPTIONAL(detour)

  void handle(const StartSurvivor& start, const bus::Context& context);
  void handle(const Tick& tick, const bus::Context& context);
  void handle(const RouteFound& found, const bus::Context& context);
  void handle(const RouteEnded& ended, const bus::Context& context);
  static void handle(const Dismiss& /*command*/, const bus::Context& context) { context.despawn(); }

  void handle(const Speak& command, const bus::Context& context) const;
  void handle(const orders::OrderCommand auto& command, const bus::Context& context) {
    orders.add(command, motion.up, context.rules().body, context);
  }
  void handle(const PlaceCharacter& command, const bus::Context& context);
  void handle(const ReleaseCharacter& command, const bus::Context& context);

  // held.cpp
  void handle(const AskToAttack& attack, const bus::Context& context);
  void handle(const Grab& grab, const bus::Context& context);
  void handle(const LetGo& command, const bus::Context& context) { hold.let_go(command, context); }

private:
  const levels::SurvivorPlan& plan(const bus::Context& context) const {
    return context.level().plan().survivors.at(index);
  }

  bool can_see(const Character& character, float range, const bus::Context& context) const;
  bool is_afraid(const bus::Context& context) const;
  void be_found(const Character& finder, const bus::Context& context);
  void speak(const bus::Context& context);
  std::optional<Vec3> follow(const Character& leader, const bus::Context& context);
  std::optional<Vec3> follow_detour(const bus::Context& context);
  std::optional<Vec3> step_out_of_doorway(const Character& leader,
                                          const bus::Context& context) const;
  void walk(std::optional<Vec3> heading, const Character& leader, const bus::Context& context);
  void give_way_to_props(const bus::Context& context);
  void carry_out_orders(const bus::Context& context);
  void report_motion(const levels::Motion& before, const bus::Context& context) const;
  void become(Activity next, const bus::Context& context);

  // held.cpp
  bool can_be_grabbed(const bus::Context& context) const;
  bool is_still_held(const bus::Context& context);
};

}  // namespace zombs::game::survivor
