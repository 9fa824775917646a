#include "actors/io/network/tracers.hpp"

#include <algorithm>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::network {

void Tracers::advance(PlayerId own, const Steer& steer, const Prediction::Aims& aims,
                      const levels::Level& level, const Rules& rules, WorldSnapshot& world,
                      std::vector<Envelope>& events) {
  constexpr std::size_t most_flying = 1024;
  const auto tell = [&](Body event) {
    events.push_back({0, no_cause, world.tick, {}, Address(Topic::weapons), std::move(event)});
  };
  const bool is_held = is_down(steer.buttons, Action::fire);
  const Bolt& aim = std::exchange(was_held_, is_held) ? aims.after : aims.before;
  if (fires(own, is_held, rules, world))
    tell(WeaponUsed{own, WeaponKind::laser, aim.position, aim.direction});
  for (const Envelope& event : events) {
    const auto* use = event.body.as<WeaponUsed>();
    if (use == nullptr || use->kind != WeaponKind::laser || flying_.size() == most_flying) continue;
    flying_.push_back({use->owner,
                       {use->position, levels::unit_or(use->direction, Vec3(0))},
                       rules.laser.bolt_life_ticks});
  }
  for (Tracer tracer : std::exchange(flying_, {})) {
    const std::optional<levels::ShotHit> strike =
        levels::fly_bolt(tracer.bolt, level, world, tracer.owner, rules.laser, rules.body);
    if (!strike) {
      if (--tracer.ticks_left > 0) flying_.push_back(tracer);
    } else if (!strike->victim) {
      tell(Hit{WeaponKind::laser, tracer.bolt.position, strike->contact.normal});
    } else if (tracer.owner == own) {
      ++own_hits_;  // Blood is shown only when the server confirms the hit.
    }
  }
  show(own, world);
}

/// It keeps a meter of its own, as the weapon does, since the server's reading is a round trip old.
bool Tracers::fires(PlayerId own, bool is_held, const Rules& rules, const WorldSnapshot& world) {
  const Kit& kit = levels::find_player(world, own)->kit;
  const TierRules& grade = rules.tier_of(WeaponKind::laser, kit.tier_of(WeaponKind::laser));
  const WeaponStatus* laser = levels::find_weapon(world, own, WeaponKind::laser);
  const bool is_chilled = laser != nullptr && world.tick < laser->chilled_until;
  heat_ = is_chilled ? 0 : std::max(0.0F, heat_ - grade.cooldown_weight * tick_seconds);
  is_overheated_ = is_overheated_ && heat_ > 0;
  since_shot_ = std::min(since_shot_, rules.laser.interval_ticks) + 1;
  if (!is_held || kit.in_hand != WeaponKind::laser ||
      !levels::find_character(world, own)->is_alive() || is_overheated_ ||
      since_shot_ < rules.laser.interval_ticks) {
    return false;
  }
  since_shot_ = 0;
  fired_at_ = world.tick;
  if (!is_chilled) heat_ = std::min(1.0F, heat_ + grade.use_weight);
  is_overheated_ = heat_ == 1;
  return true;
}

void Tracers::show(PlayerId own, WorldSnapshot& world) const {
  const auto laser_of = [&](PlayerId owner) -> WeaponStatus& {
    const WeaponStatus* known = levels::find_weapon(world, owner, WeaponKind::laser);
    return known != nullptr ? world.weapons[known - world.weapons.data()]
                            : world.weapons.emplace_back(
                                  WeaponStatus{.owner = owner, .kind = WeaponKind::laser});
  };
  for (const Tracer& tracer : flying_) laser_of(tracer.owner).bolts.push_back(tracer.bolt);
  PlayerStatus& status = *std::ranges::find(world.players, own, &PlayerStatus::id);
  if (!status.kit.has(WeaponKind::laser)) return;
  if (status.kit.in_hand == WeaponKind::laser) status.fired_at = fired_at_;
  laser_of(own).heat = heat_;
  laser_of(own).overheated = is_overheated_;
}

}  // namespace zombs::network
