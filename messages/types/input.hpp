#pragma once

// The inputs that a person, a bot or a script can send to a player.

#include "messages/types/declare.hpp"

namespace zombs {

struct Press {
  Action action{};
  ZOMBS_MESSAGE(Press, "Press a control.", action)
};

struct Release {
  Action action{};
  ZOMBS_MESSAGE(Release, "Release a control.", action)
};

struct Look {
  float yaw = 0;
  float pitch = 0;
  /// Echoed in the snapshot, so that a camera can turn ahead of the game.
  std::uint32_t sequence = 0;
  ZOMBS_MESSAGE(Look, "Turn the view to the left by the yaw and upwards by the pitch, in radians.",
                yaw, pitch, sequence)
  ZOMBS_OPTIONAL(yaw, pitch, sequence)
};

struct AimAt {
  Vec3 point{};
  ZOMBS_MESSAGE(AimAt, "Turn the view once, so that it points at this position.", point)
};

struct SelectWeapon {
  WeaponKind weapon{};
  ZOMBS_MESSAGE(SelectWeapon, "Switch to a weapon that the player carries.", weapon)
};

struct Steer {
  std::uint32_t sequence = 0;
  Buttons buttons = 0;  ///< The held actions, and the one-shot actions that were pressed.
  float yaw = 0;
  float pitch = 0;
  Ticks view_tick = 0;  ///< The tick that the sender's screen shows, or 0 for the last.
  std::optional<WeaponKind> weapon;
  ZOMBS_MESSAGE(Steer,
                "One tick of a client's input: a `Look`, a weapon, and a bit for each action.",
                sequence, buttons, yaw, pitch, view_tick, weapon)
  ZOMBS_OPTIONAL(sequence, buttons, yaw, pitch, view_tick, weapon)
};

struct Steered {
  std::uint32_t sequence = 0;
  Vec3 position{};
  Vec3 velocity{};
  Vec3 forward{};
  Axis up = Axis::plus_y;
  bool on_ground = false;
  float pitch = 0;
  float stamina = 0;
  bool winded = false;
  Ticks boost_ticks = 0;
  float boost_factor = 1;  ///< On his speed, while `boost_ticks` last.
  ZOMBS_EVENT(Steered, figures,
              "A player's state after this `Steer`, from which a client predicts its movement.",
              sequence, position, velocity, forward, up, on_ground, pitch, stamina, winded,
              boost_ticks, boost_factor)
  ZOMBS_OPTIONAL(boost_factor)
};

}  // namespace zombs
