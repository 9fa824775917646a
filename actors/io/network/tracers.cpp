#include "actors/io/network/tracers.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/queries.hpp"
#include "messages/rules/kits.hpp"

namespace zombs::network {

bool is_fire_predicted(const WeaponRules& weapon) {
  return weapon.is<BoltRules>() && weapon.button == WeaponButton::fire;
}

void Tracers::advance(PlayerId own, const Steer& steer, const Prediction::Aims& aims,
                      const levels::Level& level, const Rules& rules, WorldSnapshot& world,
                      std::vector<Envelope>& events) {
  const auto tell = [&](Body event) {
    events.push_back({0, no_cause, world.tick, {}, Address(Topic::weapons), std::move(event)});
  };
  const bool is_held = is_down(steer.buttons, Action::fire);
  const Bolt& aim = std::exchange(was_held_, is_held) ? aims.after : aims.before;
  const Kit& kit = levels::find_player(world, own)->kit;
  std::erase_if(guns_, [&](const auto& gun) { return !kit.has(gun.first); });
  for (const WeaponKind kind : kit.weapons) {
    if (is_fire_predicted(rules.of(kind)) && fires(own, kind, is_held, rules, world))
      tell(WeaponUsed{own, kind, aim.position, aim.direction});
  }
  for (const Envelope& event : events) {
    if (const auto* use = event.body.as<WeaponUsed>()) launch(*use, event.tick, rules);
  }
  for (Tracer& tracer : std::exchange(flying_, {})) {
    const auto& gun = rules.behaviour_of<BoltRules>(tracer.kind);
    const std::optional<levels::ShotHit> strike =
        levels::fly_bolt(tracer.bolt, level, world, tracer.owner, gun, rules.body, tracer.pierced);
    if (strike && !strike->victim) {
      tell(Hit{tracer.kind, tracer.bolt.position, strike->contact.normal});
      continue;
    }
    if (strike) {
      // Blood is shown only when the server confirms the hit.
      if (tracer.owner == own) ++own_hits_;
      tracer.pierced.push_back(strike->victim);
    }
    if (--tracer.ticks_left > 0 && tracer.pierced.size() <= gun.pierce)
      flying_.push_back(std::move(tracer));
  }
  show(own, world);
}

void Tracers::launch(const WeaponUsed& use, Ticks tick, const Rules& rules) {
  constexpr std::size_t most_flying = 1024;
  const auto* gun = rules.of(use.kind).as<BoltRules>();
  if (gun == nullptr || flying_.size() >= most_flying) return;
  const Bolt aim{use.position, levels::unit_or(use.direction, Vec3(0))};
  for (const Bolt& bolt : levels::bolts_of_shot(aim, *gun, tick))
    flying_.push_back({use.owner, use.kind, bolt, gun->bolt_life_ticks});
}

bool Tracers::fires(PlayerId own, WeaponKind kind, bool is_held, const Rules& rules,
                    const WorldSnapshot& world) {
  OwnGun& gun = guns_[kind];
  const Kit& kit = levels::find_player(world, own)->kit;
  const TierRules& grade = rules.tier_of(kind, kit.tier_of(kind));
  const Ticks interval = rules.behaviour_of<BoltRules>(kind).interval_ticks;
  const WeaponStatus* status = levels::find_weapon(world, own, kind);
  const bool is_chilled = status != nullptr && world.tick < status->chilled_until;
  gun.heat = is_chilled ? 0 : std::max(0.0F, gun.heat - grade.cooldown_weight * tick_seconds);
  gun.is_overheated = gun.is_overheated && gun.heat > 0;
  gun.since_shot = std::min(gun.since_shot, interval) + 1;
  if (!is_held || kit.in_hand != kind || !levels::find_character(world, own)->is_alive() ||
      !has_ammunition(kind, kit, rules) || gun.is_overheated || gun.since_shot < interval) {
    return false;
  }
  gun.since_shot = 0;
  gun.fired_at = world.tick;
  if (!is_chilled) gun.heat = std::min(1.0F, gun.heat + grade.use_weight);
  gun.is_overheated = gun.heat == 1;
  return true;
}

void Tracers::show(PlayerId own, WorldSnapshot& world) const {
  const auto status_of = [&](PlayerId owner, WeaponKind kind) -> WeaponStatus& {
    const WeaponStatus* known = levels::find_weapon(world, owner, kind);
    return known != nullptr
               ? world.weapons[known - world.weapons.data()]
               : world.weapons.emplace_back(WeaponStatus{.owner = owner, .kind = kind});
  };
  for (const Tracer& tracer : flying_)
    status_of(tracer.owner, tracer.kind).bolts.push_back(tracer.bolt);
  PlayerStatus& player = *std::ranges::find(world.players, own, &PlayerStatus::id);
  for (const auto& [kind, gun] : guns_) {
    if (player.kit.in_hand == kind) player.fired_at = gun.fired_at;
    WeaponStatus& status = status_of(own, kind);
    status.heat = gun.heat;
    status.overheated = gun.is_overheated;
  }
}

}  // namespace zombs::network
