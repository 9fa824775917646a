#pragma once

#include <optional>

#include "actors/bus/context.hpp"
#include "levels/navigation/route.hpp"

namespace zombs {

/// Hides until a player comes near, speaks, and may then follow. A survivor cannot be hurt, and
/// blocks nobody.
struct Survivor {
  std::uint32_t index = 0;
  SurvivorState plight = SurvivorState::hiding;
  Motion motion;
  Activity activity = Activity::idle;
  bool is_left_behind = false;
  Route route;
  Ticks asks_way_at = 0;
  std::uint32_t next_line = 0;  ///< Counted through the lines, and on through the remarks.
  Ticks speaks_at = 0;
  ZOMBS_FIELDS(index, plight, motion, activity, is_left_behind, route, asks_way_at, next_line,
               speaks_at)

  void handle(const StartSurvivor& start, const Context& context);
  void handle(const Tick& tick, const Context& context);
  void handle(const RouteFound& found, const Context& context);
  void handle(const RouteEnded& ended, const Context& context);
  static void handle(const Dismiss& /*command*/, const Context& context) { context.despawn(); }

private:
  const SurvivorPlan& plan(const Context& context) const {
    return context.level().plan().survivors.at(index);
  }

  bool can_see(const Character& character, float range, const Context& context) const;
  bool is_afraid(const Context& context) const;
  void be_found(const Character& finder, const Context& context);
  void speak(const Context& context);
  std::optional<Vec3> follow(const Character& leader, const Context& context);
  std::optional<Vec3> step_out_of_doorway(const Character& leader, const Context& context) const;
  void walk(std::optional<Vec3> heading, const Character& leader, const Context& context);
  void become(Activity next, const Context& context);
};

}  // namespace zombs
