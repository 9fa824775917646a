#pragma once

#include "actors/game/bot/fighter.hpp"
#include "actors/game/bot/scavenger.hpp"

namespace zombs::game::bot {

/// Plays by sending a player's inputs, and nothing else. It knows the level, as one would who has
/// played it before. It follows the objectives if there are any, and else roams.
struct Bot {
  Skill skill = Skill::normal;
  Hands hands;
  Fighter fighter;
  Navigator navigator;
  Scavenger scavenger;
  std::optional<Errand> roaming_to;
  Vec3 onwards{};  ///< The direction that it last travelled in.
  Ticks runs_until = 0;
  bool has_played = false;  ///< From then on, a missing player has left for good.
  ZOMBS_FIELDS(skill, hands, fighter, navigator, scavenger, roaming_to, onwards, runs_until,
               has_played)

  void handle(const StartBot& start, const bus::Context& context);
  void handle(const Tick& tick, const bus::Context& context);
  void handle(const RouteFound& found, const bus::Context& context);
  void handle(const RouteEnded& ended, const bus::Context& context);
  void handle(const PlayerJoined& event, const bus::Context& context);
  void handle(const FloorEntered& event, const bus::Context& context);

private:
  Intent decide(const Threats& threats, const OwnPlayer& self, const bus::Context& context);
  void consider_hook(const Threats& threats, const OwnPlayer& self, const bus::Context& context);
  std::optional<Intent> fight(const Threats& threats, const OwnPlayer& self,
                              const bus::Context& context);
  Intent travel(const Threats& threats, const OwnPlayer& self, const bus::Context& context);
  bool should_run(const Threats& threats, const OwnPlayer& self, const bus::Context& context);
  std::optional<Errand> choose_errand(const OwnPlayer& self, bool is_hunted,
                                      const bus::Context& context);
  std::optional<Errand> roam(const OwnPlayer& self, const bus::Context& context);
};

}  // namespace zombs::game::bot
