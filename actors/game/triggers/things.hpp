#pragma once

#include <optional>
#include <string>
#include <vector>

#include "actors/bus/context.hpp"
#include "levels/triggers/trigger.hpp"

namespace zombs::game::triggers {

/// Which of the floor's actors have which names.
struct Things {
  struct Thing {
    std::string name;
    Address actor;
    std::optional<Body> start;  ///< The message that started it.
    ZOMBS_FIELDS(name, actor, start)
  };

  std::vector<Thing> named;  ///< In address order. A door may have two names.
  ZOMBS_FIELDS(named)

  /// Gives its names to the actor that a message starts, if it starts one.
  void note_start(const Envelope& message, const levels::Level& level);
  void forget(Address actor);

  bool has_name(Address actor, std::string_view name) const;
  /// The oldest comes first.
  std::vector<Address> actors_called(std::string_view name) const;

  /// The start messages of the named zombies that are alive in the snapshot, and of the pickups
  /// that lie in it.
  std::vector<Body> still_there(const WorldSnapshot& world) const;
  /// Brings those back on a floor that has been furnished again. The director's checkpoint keeps
  /// only some of the zombies, and only the level's own pickups keep their ids.
  void restore(const std::vector<Body>& starts, const bus::Context& context);

private:
  void add(Thing thing);
};

/// What an actor takes up in the snapshot, or nothing if it has no place there.
std::optional<levels::Box> bounds_of(Address actor, const bus::Context& context);
/// Where its feet or its base are.
std::optional<Vec3> position_of(Address actor, const bus::Context& context);

}  // namespace zombs::game::triggers
