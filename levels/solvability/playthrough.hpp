#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "levels/solvability/exploration.hpp"
#include "levels/solvability/level_things.hpp"
#include "levels/solvability/trigger_forecast.hpp"

namespace zombs::levels {

/// A floor, and what a player comes to it with.
struct FloorVisit {
  const Level& level;
  const SpawnPlayer& start;
  const std::vector<Item>& carried;
  const FlagRanges& flags;
  const Rules& rules;
};

/// Whether a send gives a key or a hook, clears the way, or puts a player somewhere else.
bool can_open_the_way(const Send& send, const When& when, const Rules& rules);

/// A player who goes everywhere that he can, takes all that he finds, sets off every trigger and
/// meets the objectives in order.
class Playthrough {
public:
  /// The item `withheld` is treated as if the level did not have it.
  Playthrough(const FloorVisit& visit, const Outlook& outlook, std::optional<Item> withheld = {});

  /// They end with the first that is not optional.
  const std::vector<std::size_t>& unmet_objectives() const { return unmet_; }
  bool is_finished() const;
  const Exploration& reach() const { return reach_; }
  const TriggerForecast& triggers() const { return triggers_; }

private:
  using Delivery = TriggerForecast::Delivery;

  void play_objectives();
  /// Goes on until nothing more becomes possible.
  void do_all_that_can_be_done();

  // What the player does: playthrough.cpp.
  void look_at(LevelThing& thing);
  bool can_get_to(const LevelThing& thing) const;
  void meet(LevelThing& thing);
  void give(Item item);
  void open_door(LevelThing& door);
  void smash(LevelThing& breakable);
  void report(std::string_view event, const LevelThing& thing, Frequency frequency);

  // What the triggers do: trigger_effects.cpp.
  void carry_out(const Delivery& delivery);
  void carry_out_on(LevelThing& receiver, const Delivery& delivery);
  void move_prop(const LevelThing& prop, const Delivery& delivery);
  void spawn(LevelThing thing, const Delivery& delivery);
  /// None if it depends on where a character is by then.
  std::optional<Vec3> position_in(const Delivery& delivery) const;
  template <class T>
  std::optional<T> field_of(const Delivery& delivery, std::string_view field) const;

  const Level& level_;
  const Rules& rules_;
  bool admits_anything_;
  std::optional<Item> withheld_;
  Exploration reach_;
  TriggerForecast triggers_;
  std::deque<LevelThing> things_;
  std::vector<Delivery> to_any_sender_;  ///< Those for a `$from` that has no name.
  std::vector<std::size_t> unmet_;
};

}  // namespace zombs::levels
