#pragma once

// Lamps, props and breakables.

#include "messages/snapshot/scenery.hpp"
#include "messages/types/declare.hpp"

namespace zombs {

struct StartLamp {
  std::uint32_t index = 0;
  LampState state = LampState::on;
  ZOMBS_MESSAGE(StartLamp, "Start the level's lamp with this index, and all that share its id.",
                index, state)
};

struct LampHung {
  std::uint32_t index = 0;
  LampState state = LampState::on;
  ZOMBS_EVENT(LampHung, things,
              "The sender is the level's lamp with this index, and all that share its id.", index,
              state)
};

struct SwitchLamp {
  LampState state = LampState::on;
  ZOMBS_MESSAGE(SwitchLamp, "Go on or off, flicker, or blow.", state)
};

struct LampSwitched {
  LampState state = LampState::on;
  Vec3 position{};
  ZOMBS_EVENT(LampSwitched, things,
              "The lamp over this point went on or off, began to flicker, or blew.", state,
              position)
};

struct SwitchPower {
  bool on = true;
  ZOMBS_MESSAGE(SwitchPower, "Cut or restore the power to all of the floor's lamps.", on)
};

struct PowerSwitched {
  bool on = true;
  ZOMBS_EVENT(PowerSwitched, things, "The power to the floor's lamps was cut or restored.", on)
};

struct StartProp {
  PropStatus prop;
  ZOMBS_MESSAGE(StartProp,
                "Start a piece of the level's furniture. Its move's ticks count from now.", prop)
};

struct PropPlaced {
  PropStatus prop;
  ZOMBS_EVENT(PropPlaced, things, "The sender is this piece of the level's furniture.", prop)
};

struct MoveProp {
  static constexpr Ticks most_ticks = 60 * 60 * ticks_per_second;
  static constexpr float most_degrees = 90;
  /// Far enough outside the level for a helicopter to fly out of sight.
  static constexpr float most_metres_outside = 1000;

  std::optional<Vec3> position;
  std::optional<Vec3> forward;
  std::optional<float> tilt_degrees;
  std::optional<float> roll_degrees;
  Ticks ticks = ticks_per_second;
  PropEasing easing = PropEasing::smooth;
  ZOMBS_MESSAGE(MoveProp, "Move, turn or lean over some ticks. What is left out stays as it is.",
                position, forward, tilt_degrees, roll_degrees, ticks, easing)
  ZOMBS_OPTIONAL(position, forward, tilt_degrees, roll_degrees, ticks, easing)
};

struct PropSetOff {
  PropMove move;
  ZOMBS_EVENT(PropSetOff, things, "A prop began to move.", move)
};

struct PropArrived {
  Vec3 position{};
  bool toppled = false;
  ZOMBS_EVENT(PropArrived, things, "A prop finished its move, and may have fallen flat.", position,
              toppled)
};

struct MakeWay {
  ZOMBS_MESSAGE(MakeWay, "Wake up, so that a moving prop can push the receiver aside.")
};

struct StartBreakable {
  std::uint32_t index = 0;
  bool broken = false;
  ZOMBS_MESSAGE(StartBreakable, "Start the level's breakable with this index.", index, broken)
};

struct BreakablePlaced {
  std::uint32_t index = 0;
  bool broken = false;
  ZOMBS_EVENT(BreakablePlaced, things, "The sender is the level's breakable with this index.",
              index, broken)
};

struct Break {
  CharacterId by;
  ZOMBS_MESSAGE(Break, "Shatter or collapse, unless already broken.", by)
  ZOMBS_OPTIONAL(by)
};

struct Broken {
  BreakableKind kind{};
  Vec3 position{};
  CharacterId by;
  ZOMBS_EVENT(Broken, things, "A pane or a wall with its middle here broke.", kind, position, by)
};

}  // namespace zombs
