#pragma once

#include "actors/bus/context.hpp"

namespace zombs {

struct Door {
  Vec3 position{};
  std::optional<Item> lock;
  bool is_open = false;
  bool sealed = false;
  std::uint32_t index = 0;  ///< Into the level's doors.
  std::uint32_t blows = 0;  ///< Since it was last open.
  ZOMBS_FIELDS(position, lock, is_open, sealed, index, blows)

  void handle(const StartDoor& start, const Context& context);
  void handle(const OpenDoor& command, const Context& context);
  void handle(const CloseDoor& command, const Context& context);
  void handle(const BatterDoor& command, const Context& context);
  void handle(const ReleaseDoor& command, const Context& context);
  static void handle(const Dismiss& /*command*/, const Context& context) { context.despawn(); }

private:
  void swing_open(const Context& context);
};

}  // namespace zombs
