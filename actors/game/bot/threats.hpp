#pragma once

#include <vector>

#include "actors/game/bot/hands.hpp"

namespace zombs::game::bot {

inline bool is_on_its_feet(const Character& character) {
  return character.activity != Activity::tumbling && character.activity != Activity::downed;
}

/// The zombies that are after a bot or in its way, and that it has a line of sight to.
struct Threats {
  std::vector<const Character*> zombies;  ///< The nearest first.
  /// Of all the hunters in range that stand on the level's floor or on each other, seen or not.
  std::uint32_t crowd_size = 0;
  Vec3 crowd_middle{};
  bool could_be_overheard = false;  ///< By a blind zombie that has not found the bot.

  static Threats to(const OwnPlayer& self, const bus::Context& context);

  bool are_roused() const;
  bool are_hunting() const;
  std::size_t count_within(float range, Vec3 of) const;

  /// Whether they stand too deep along `heading` for a player to shoulder through.
  bool block(Vec3 heading, const OwnPlayer& self, const bus::Context& context) const;

  /// For a bot that is running: keeps only the zombies that block its way, that it cannot outrun,
  /// or that hold somebody.
  void keep_those_in_the_way(Vec3 heading, const OwnPlayer& self, const bus::Context& context);

  /// The direction that leads farthest from them in so many metres. A way that the bot would have
  /// to turn or back for is shorter by `backing_factor`.
  Vec3 way_out(float metres, float backing_factor, const OwnPlayer& self,
               const bus::Context& context) const;
};

}  // namespace zombs::game::bot
