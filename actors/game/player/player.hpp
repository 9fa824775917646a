#pragma once

#include <vector>

#include "actors/bus/context.hpp"
#include "actors/game/holds/hold.hpp"
#include "actors/game/orders/orders.hpp"
#include "actors/game/player/attackers.hpp"
#include "actors/game/player/inventory.hpp"
#include "levels/physics/player_movement.hpp"

namespace zombs::game::player {

/// Why a player is in the air, and whose gravity he has.
struct Fall {
  MessageId cause = no_cause;  ///< His jump, his hook or a pull. None if he walked off an edge.
  Ticks pulled_until = 0;      ///< 0 unless an enemy's gravity bomb has turned him.
  Axis own_up = Axis::plus_y;  ///< What he gets back then.
  bool is_dragged = false;     ///< A zombie pulled him down, so he lands too badly to hit anybody.
  ZOMBS_FIELDS(cause, pulled_until, own_up, is_dragged)
  ZOMBS_OPTIONAL(is_dragged)
};

/// A player's effort against one hold.
struct Struggle {
  float progress = 0;  ///< He is free at 1.
  Buttons down = 0;    ///< What he has pressed since he was grabbed, and not released.
  Ticks next_tap_at = 0;
  MessageId cause = no_cause;  ///< The press that he is holding down.
  ZOMBS_FIELDS(progress, down, next_tap_at, cause)
};

struct Player {
  levels::Motion motion;
  Fall fall;
  float pitch = 0;
  std::uint32_t look_sequence = 0;
  float health = 0;
  levels::Stamina stamina;
  Inventory inventory;
  Activity activity = Activity::idle;
  Buttons held = 0;              ///< The actions that last until they are released.
  MessageId trigger = no_cause;  ///< The press that each shot of a held trigger traces back to.
  Ticks triggered_at = 0;
  Ticks boosted_until = 0;
  std::optional<WeaponKind> boosted_with;
  float attraction = 0;
  std::uint32_t steered = 0;  ///< The sequence of this tick's `Steer`, if it has one.
  Ticks lag = 0;
  Ticks arrived_at = 0;      ///< When he last arrived on a floor or at a checkpoint.
  Ticks shielded_until = 0;  ///< While his client may still be loading a new floor.
  orders::Orders orders;
  Attackers attackers;
  holds::Hold hold;
  Struggle struggle;
  Ticks next_shove_at = 0;
  ZOMBS_FIELDS(motion, fall, pitch, look_sequence, health, stamina, inventory, activity, held,
               trigger, triggered_at, boosted_until, boosted_with, attraction, steered, lag,
               arrived_at, shielded_until, orders, attackers, hold, struggle, next_shove_at)

  void handle(const StartPlayer& start, const bus::Context& context);
  void handle(const Tick& tick, const bus::Context& context);
  void handle(const Press& press, const bus::Context& context);
  void handle(const Release& release, const bus::Context& context);
  void handle(const Look& look, const bus::Context& context);
  void handle(const AimAt& aim, const bus::Context& context);
  void handle(const SelectWeapon& choice, const bus::Context& context);
  void handle(const Damage& damage, const bus::Context& context);
  void handle(const WeaponReady& ready, const bus::Context& context);
  void handle(const ReceiveItem& gift, const bus::Context& context);
  void handle(const Respawn& respawn, const bus::Context& context);
  void handle(const Arrive& arrival, const bus::Context& context);
  void handle(const SpendAmmunition& spent, const bus::Context& context);
  void handle(const Boost& command, const bus::Context& context);
  void handle(const Steer& steer, const bus::Context& context);
  void handle(const Equip& equipment, const bus::Context& context);
  void handle(const DropKeys& command, const bus::Context& context);
  void handle(const Dismiss& command, const bus::Context& context);

  void handle(const orders::OrderCommand auto& command, const bus::Context& context) {
    if (!refuses_as_dead(context)) orders.add(command, motion.up, context.rules().body, context);
  }
  // gravity.cpp
  void handle(const Pull& pull, const bus::Context& context);
  // melee.cpp
  void handle(const AskToAttack& attack, const bus::Context& context);
  void handle(const Grab& grab, const bus::Context& context);
  void handle(const LetGo& command, const bus::Context& context);
  void handle(const Shove& push, const bus::Context& context);
  void handle(const KnockDown& blow, const bus::Context& context);
  // scenes.cpp
  static void handle(const Speak& command, const bus::Context& context);
  void handle(const PlaceCharacter& command, const bus::Context& context);
  void handle(const ReleaseCharacter& command, const bus::Context& context);
  void handle(const RouteFound& found, const bus::Context& context);
  void handle(const RouteEnded& ended, const bus::Context& context);

private:
  static bool is_in_scene(const bus::Context& context) {
    return context.world().staging.is_in_scene();
  }
  bool is_dead() const { return activity == Activity::dead; }
  bool refuses_as_dead(const bus::Context& context) const;
  bool is_out_of_harms_way(const bus::Context& context) const;
  /// Null unless one is at work.
  const EffectRules* boost(const bus::Context& context) const;
  void begin_life(const levels::Motion& place, float with_health, const bus::Context& context);
  void recover(const bus::Context& context);
  void collapse(const bus::Context& context);
  void become(Activity next, const bus::Context& context);
  void report_view(const bus::Context& context) const;

  // movement.cpp
  void walk(const bus::Context& context);
  void show_pace(bool sprints, const bus::Context& context);
  void jump(const bus::Context& context);
  void hook(levels::HookSide side, const bus::Context& context);
  void report_gravity(const bus::Context& context) const;
  void report_stamina(const bus::Context& context) const;
  void acknowledge_steering(const bus::Context& context);

  // gravity.cpp
  void end_pull_if_due(const bus::Context& context);
  /// Returns whether he has that up now.
  bool turn_gravity(Axis up, const bus::Context& context);
  void land(float speed, const bus::Context& now);

  // melee.cpp
  void drag_down(Axis up, const bus::Context& context);
  void tap_against_hold(Action action, const bus::Context& context);
  void strain_against_hold(const bus::Context& context);
  void struggle_on(float by, const bus::Context& context);
  void break_free(const bus::Context& context);
  void shove(const bus::Context& context);
  std::uint32_t push_away(float half_angle_degrees, const bus::Context& context) const;

  // scenes.cpp
  void drop_orders_outside_scene(const bus::Context& context);
  void act_in_scene(const bus::Context& context);

  // actions.cpp
  std::optional<std::string> why_unusable(WeaponKind kind, const bus::Context& context) const;
  void use_weapon_on(WeaponButton button, const bus::Context& context);
  void use(WeaponKind kind, const bus::Context& context);
  void interact(const bus::Context& context) const;
  void touch_pickups(const bus::Context& context) const;
  void drop(Item key, const bus::Context& context) const;
};

}  // namespace zombs::game::player
