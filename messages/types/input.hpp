#pragma once

// All that a person, a bot or a script can ask of a player.

#include "messages/types/declare.hpp"

namespace zombs {

struct Press {
  Action action{};
  ZOMBS_MESSAGE(Press, "Press a control.", action)
};

struct Release {
  Action action{};
  ZOMBS_MESSAGE(Release, "Let go of a control.", action)
};

struct Look {
  float yaw = 0;
  float pitch = 0;
  std::uint32_t sequence = 0;  ///< Comes back in the snapshot, so that a camera can run ahead.
  static constexpr std::size_t required_fields = 0;
  ZOMBS_MESSAGE(Look, "Turn the view by so many radians to the left, and upwards.", yaw, pitch,
                sequence)
};

struct AimAt {
  Vec3 point{};
  ZOMBS_MESSAGE(AimAt, "Turn the view, once, from the eyes to a point.", point)
};

struct SelectWeapon {
  WeaponKind weapon{};
  ZOMBS_MESSAGE(SelectWeapon, "Take a carried weapon in hand.", weapon)
};

}  // namespace zombs
