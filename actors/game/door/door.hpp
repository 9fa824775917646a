#pragma once

#include "actors/bus/context.hpp"

namespace zombs::game::door {

struct Door {
  Vec3 position{};
  std::optional<Item> lock;
  bool is_open = false;
  bool sealed = false;
  std::uint32_t index = 0;  ///< Into the level's doors.
  std::uint32_t blows = 0;  ///< Since it was last open.
  ZOMBS_FIELDS(position, lock, is_open, sealed, index, blows)

  void handle(const StartDoor& start, const bus::Context& context);
  void handle(const OpenDoor& command, const bus::Context& context);
  void handle(const CloseDoor& command, const bus::Context& context);
  void handle(const BatterDoor& command, const bus::Context& context);
  void handle(const ReleaseDoor& command, const bus::Context& context);
  static void handle(const Dismiss& /*command*/, const bus::Context& context) { context.despawn(); }

private:
  void swing_open(const bus::Context& context);
};

}  // namespace zombs::game::door
