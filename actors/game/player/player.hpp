#pragma once

#include <vector>

#include "actors/bus/context.hpp"
#include "actors/game/player/inventory.hpp"
#include "levels/physics/player_movement.hpp"

namespace zombs {

struct Player {
  Motion motion;
  float pitch = 0;
  std::uint32_t look_sequence = 0;
  float health = 0;
  Stamina stamina;
  Inventory inventory;
  Activity activity = Activity::idle;
  Buttons held = 0;              ///< The actions that last until they are released.
  MessageId trigger = no_cause;  ///< The press that each shot of a held trigger traces back to.
  Ticks triggered_at = 0;
  Ticks boosted_until = 0;
  float attraction = 0;
  std::uint32_t steered = 0;  ///< The sequence of this tick's `Steer`, if it has one.
  Ticks lag = 0;
  Ticks arrived_at = 0;      ///< When he last arrived on a floor or at a checkpoint.
  Ticks shielded_until = 0;  ///< While his client may still be loading a new floor.
  ZOMBS_FIELDS(motion, pitch, look_sequence, health, stamina, inventory, activity, held, trigger,
               triggered_at, boosted_until, attraction, steered, lag, arrived_at, shielded_until)

  void handle(const StartPlayer& start, const Context& context);
  void handle(const Tick& tick, const Context& context);
  void handle(const Press& press, const Context& context);
  void handle(const Release& release, const Context& context);
  void handle(const Look& look, const Context& context);
  void handle(const AimAt& aim, const Context& context);
  void handle(const SelectWeapon& choice, const Context& context);
  void handle(const Damage& damage, const Context& context);
  void handle(const WeaponReady& ready, const Context& context);
  void handle(const ReceiveItem& gift, const Context& context);
  void handle(const Respawn& respawn, const Context& context);
  void handle(const Arrive& arrival, const Context& context);
  void handle(const SpendAmmunition& spent, const Context& context);
  void handle(const Boost& boost, const Context& context);
  void handle(const Steer& steer, const Context& context);
  void handle(const Equip& equipment, const Context& context);
  void handle(const DropKeys& command, const Context& context);
  void handle(const Dismiss& command, const Context& context);

private:
  bool is_dead() const { return activity == Activity::dead; }
  bool refuses_as_dead(const Context& context) const;
  bool is_boosted(const Context& context) const { return context.tick() < boosted_until; }
  void begin_life(const Motion& place, float with_health, const Context& context);
  void recover(const Context& context);
  void collapse(const Context& context);
  void become(Activity next, const Context& context);
  void report_view(const Context& context) const;

  // movement.cpp
  void walk(const Context& context);
  void show_pace(bool sprints, const Context& context);
  void jump(const Context& context);
  void hook(HookSide side, const Context& context);
  void report_gravity(const Context& context) const;
  void acknowledge_steering(const Context& context);

  // actions.cpp
  std::optional<std::string> why_unusable(WeaponKind kind, const Context& context) const;
  void use(WeaponKind kind, const Context& context);
  void interact(const Context& context) const;
  void touch_pickups(const Context& context) const;
  void drop(Item key, const Context& context) const;
};

}  // namespace zombs
