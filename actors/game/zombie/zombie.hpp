#pragma once

#include "actors/game/orders/orders.hpp"
#include "actors/game/zombie/brain.hpp"
#include "actors/game/zombie/climbing.hpp"
#include "actors/game/zombie/crowding.hpp"
#include "actors/game/zombie/flight.hpp"
#include "actors/game/zombie/wounds.hpp"
#include "levels/physics/crowd.hpp"

namespace zombs::game::zombie {

/// What a zombie beats down when it is in the way.
using BarrierId = Id<Kind::door, Kind::breakable>;

/// Whom a zombie can attack.
using VictimId = Id<Kind::player, Kind::survivor>;

/// The attack under way, or the last one.
struct Attack {
  VictimId victim;
  Vec3 aim{};         ///< The line of a lunge.
  Ticks asks_at = 0;  ///< When it may next ask for a turn.
  ZOMBS_FIELDS(victim, aim, asks_at)
};

/// A zombie's body: it walks where its brain says, strikes, flinches and dies. When it is idle it
/// sleeps, and wakes now and then to look and listen.
struct Zombie {
  levels::Motion motion;
  Brain brain;
  Climbing climbing;
  Flight flight;
  Crowding crowding;
  Injuries injuries;
  float health = 0;
  float pace = 1;  ///< The factor on its kind's speed.
  Ticks activity_since = 0;
  Ticks slowed_until = 0;
  Ticks has_breath_at = 0;  ///< When it can scream or charge again.
  BarrierId battered;       ///< What the attack under way is aimed at, if not the prey.
  Activity activity = Activity::idle;

  bool passive = false;
  bool stir_is_due = false;
  bus::Wakefulness wakefulness;
  orders::Orders orders;
  Attack attack;
  ZOMBS_FIELDS(motion, brain, climbing, flight, crowding, injuries, health, pace, activity_since,
               slowed_until, has_breath_at, battered, activity, passive, stir_is_due, wakefulness,
               orders, attack)
  ZOMBS_OPTIONAL(crowding)

  void handle(const StartZombie& start, const bus::Context& context);
  void handle(const Tick& tick, const bus::Context& context);
  void handle(const Stir& timer, const bus::Context& context);
  void handle(const Damage& damage, const bus::Context& context);
  void handle(const RouteFound& found, const bus::Context& context);
  void handle(const RouteEnded& ended, const bus::Context& context);
  void handle(const Shove& shove, const bus::Context& context);
  void handle(const MakeWay& /*command*/, const bus::Context& context) {
    wakefulness.wake(context);
  }
  static void handle(const Rot& timer, const bus::Context& context);
  static void handle(const Dismiss& command, const bus::Context& context);

  void handle(const orders::OrderCommand auto& command, const bus::Context& context) {
    if (is_dead()) return context.refuse("the zombie is dead");
    orders.add(command, motion.up, own_body(context), context);
    wakefulness.wake(context);
  }
  // flight.cpp
  void handle(const KnockDown& blow, const bus::Context& context);
  void handle(const Pull& pull, const bus::Context& context);
  // piles.cpp
  void handle(const Topple& loss, const bus::Context& context);
  // attacks.cpp
  void handle(const AttackAllowed& answer, const bus::Context& context);
  // grab.cpp
  void handle(const HoldOn& command, const bus::Context& context);
  // scenes.cpp
  void handle(const PlaceCharacter& command, const bus::Context& context);
  void handle(const ReleaseCharacter& command, const bus::Context& context);

private:
  bool is_dead() const { return activity == Activity::dead; }
  bool is_busy(const bus::Context& context) const;
  const ZombieRules& own_rules(const bus::Context& context) const {
    return context.rules().of(brain.kind);
  }

  BodyRules own_body(const bus::Context& context) const { return brain.own_body(context); }

  /// A horde's thinking is spread evenly over the ticks.
  bool is_due_to_think(const bus::Context& context) const {
    return (context.tick() + context.self().number()) % own_rules(context).think_ticks == 0;
  }
  void think(Ticks interval, const bus::Context& context);
  void doze(const bus::Context& context);
  bool dies_quietly(const Damage& blow, const bus::Context& context) const;
  void die(const Damage& blow, const bus::Context& context);
  /// While it is off its feet it can begin nothing but its death.
  void begin(Activity next, const bus::Context& context);
  void set_activity(Activity next, const bus::Context& context);

  // flight.cpp
  bool is_off_its_feet() const { return flight.is_under_way; }
  bool falls_off_walls(const bus::Context& context) const {
    return own_rules(context).gait == Gait::climb && !passive;
  }
  /// Throws it, alive or dead. The harm of its fall is credited to `by` and `with`, and is caused
  /// by the context's cause.
  void tumble(Vec3 velocity, CharacterId by, std::optional<WeaponKind> with,
              const bus::Context& context);
  /// The same for a push, which its weight lessens and which always lifts it a little.
  void knock_down(Vec3 push, CharacterId by, std::optional<WeaponKind> with,
                  const bus::Context& context);
  void fly(const bus::Context& context);
  void end_pull(const bus::Context& context);
  void land(float speed, const bus::Context& context);
  void get_up(const bus::Context& context);

  // attacks.cpp
  Vec3 act(const bus::Context& context);
  bool begin_attack(const Character& target, const bus::Context& context);
  void ask_for_turn(CharacterId victim, Ticks wind_up_ticks, const bus::Context& context);
  const Character* living_victim(const bus::Context& context) const;
  Vec3 carry_on_attack(const bus::Context& context);
  void batter(BarrierId barrier, const bus::Context& context) const;
  Vec3 press_on(const Character& victim, const bus::Context& context) const;
  void hurt_victim(const bus::Context& context) const;
  void carry_on_scream(const bus::Context& context);
  bool can_reach(const Character& target, float range, const bus::Context& context) const;
  Vec3 way_to(const Character& other, const bus::Context& context) const;

  // grab.cpp
  bool can_grab(const Character& target, const bus::Context& context) const;
  bool can_leap_at(const Character& target, const bus::Context& context) const;
  void look_for_follower(const bus::Context& context);
  void begin_lunge(const Character& victim, const bus::Context& context);
  Vec3 carry_on_lunge(const bus::Context& context);
  Vec3 carry_on_hold(const bus::Context& context);
  void let_go(const bus::Context& context) const;

  // charge.cpp
  bool begin_charge(const bus::Context& context);
  Vec3 carry_on_charge(const bus::Context& context);
  void run_down(const bus::Context& context);
  void end_charge(const bus::Context& context);

  // crowding.cpp
  levels::CrowdContact feel_crowd(const bus::Context& context) const;
  bool is_jostled(const bus::Context& context) const;
  void move_in_crowd(levels::MoveIntent intent, const bus::Context& context);

  // piles.cpp
  bool can_climb_others(const bus::Context& context) const;
  float room_to_climb(const bus::Context& context) const;
  void try_to_climb(const levels::CrowdContact& contact, const bus::Context& context);
  void ride(levels::MoveIntent& intent, const levels::CrowdContact& contact,
            const bus::Context& context) const;
  void keep_footing(levels::MoveIntent& intent, const levels::CrowdContact& contact,
                    const bus::Context& context);
  void fall_off_pile(CharacterId by, std::optional<WeaponKind> with, const bus::Context& context);
  void drop_riders(CharacterId by, std::optional<WeaponKind> with, const bus::Context& context);

  // burst.cpp
  void burst(CharacterId set_off_by, const bus::Context& context) const;

  // wounds.cpp
  Side side_struck(Vec3 push, CharacterId by, const bus::Context& context) const;
  /// Says whether the hit, which has already cost it health, took anything off.
  bool lose_parts(const Damage& hit, const bus::Context& context);
  /// It slows, falls, or drops those that it carried, for what it has lost since `before`.
  void give_out(Wounds before, const Damage& hit, const bus::Context& context);

  // scenes.cpp
  void drop_orders(std::string_view reason, const bus::Context& context);
  Vec3 carry_out_orders(const bus::Context& context);

  // detours.cpp
  std::optional<Vec3> follow_detour(const bus::Context& context);
  void drop_to_floor(const bus::Context& context);
  void check_progress(const bus::Context& context);

  // pursuit.cpp
  Vec3 pursue(const bus::Context& context);
  std::optional<Vec3> choose_heading(const bus::Context& context);
  BarrierId barrier_in_the_way(Vec3 heading, const bus::Context& context) const;
  bool is_over(const Character& target, const bus::Context& context) const;
  void turn_towards(Vec3 direction, const bus::Context& context);
};

}  // namespace zombs::game::zombie
