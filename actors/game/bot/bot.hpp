#pragma once

#include "actors/game/bot/fighter.hpp"
#include "actors/game/bot/scavenger.hpp"

namespace zombs {

/// Plays by sending a player's inputs, and nothing else. It knows the level, as one would who has
/// played it before. It follows the objectives if there are any, and else roams.
struct Bot {
  Skill skill = Skill::normal;
  Hands hands;
  Fighter fighter;
  Navigator navigator;
  Scavenger scavenger;
  std::optional<Errand> roaming_to;
  Vec3 onwards{};  ///< The way that it last travelled.
  Ticks runs_until = 0;
  bool has_played = false;  ///< So a player who is not there has left, and is not yet to come.
  ZOMBS_FIELDS(skill, hands, fighter, navigator, scavenger, roaming_to, onwards, runs_until,
               has_played)

  void handle(const StartBot& start, const Context& context);
  void handle(const Tick& tick, const Context& context);
  void handle(const RouteFound& found, const Context& context);
  void handle(const RouteEnded& ended, const Context& context);
  void handle(const PlayerJoined& event, const Context& context);
  void handle(const FloorEntered& event, const Context& context);

private:
  bool had_better_run(const Threats& threats, const Bearing& self, const Context& context);
  std::optional<Errand> choose_errand(const Bearing& self, bool is_hunted, const Context& context);
  std::optional<Errand> roam(const Bearing& self, const Context& context);
};

}  // namespace zombs
