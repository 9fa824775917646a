#include "actors/game/weapon/gravity_bomb.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "levels/physics/queries.hpp"

namespace zombs::game::weapon {
namespace {

/// One that flies this many times the radius away, past a pillar or off a ledge, is let go.
constexpr float lets_go_at = 1.25F;

std::optional<SurfacePoint> surface_along(Vec3 from, Vec3 travel, const bus::Context& context) {
  const levels::Line line{from, from + travel};
  const std::optional<levels::Contact> contact = context.space().trace(line);
  if (!contact) return std::nullopt;
  return SurfacePoint{line.at(contact->fraction), levels::nearest_axis(contact->normal)};
}

Vec3 just_off(const SurfacePoint& surface, const bus::Context& context) {
  const float metres = std::max(context.rules().throwing.radius, 4 * levels::Space::tolerance);
  return surface.position + levels::direction_of(surface.up) * metres;
}

/// As for the hook, only normal gravity works under the open sky.
bool can_have(Axis up, Vec3 place, const bus::Context& context) {
  const levels::Grid& grid = context.level().grid();
  return grid.can_hold(grid.cell_at(place), up);
}

bool holds(const SurfacePoint& surface, const bus::Context& context) {
  return can_have(surface.up, just_off(surface, context), context);
}

/// The first surface in the way of a throw.
SurfacePoint target_of(const BombAim& aim, const GravityRules& rules, const bus::Context& context) {
  const UseWeapon& pose = aim.pose;
  // A view that is dead level has not been aimed, as when a script only presses and releases.
  constexpr float least_tilt = 1e-4F;
  if (std::abs(glm::dot(pose.direction, levels::direction_of(pose.up))) > least_tilt) {
    const auto seen = surface_along(pose.eyes, pose.direction * rules.aim_range, context);
    if (seen && seen->up != pose.up && holds(*seen, context)) return *seen;
  }
  const Vec3 ground = aim.swung_to(rules.range, rules.swing_ticks, context);
  const Vec3 way = levels::unit_or(ground - pose.eyes, pose.forward);
  return surface_along(pose.eyes, way * levels::Grid::max_side_metres, context)
      .value_or(SurfacePoint{ground, pose.up});
}

/// Those whose gravity it would change, and living zombies, who are floored even if it would not.
bool is_affected(const Character& character, Axis up, PlayerId owner, const WorldSnapshot& world) {
  if (character.is_zombie()) return character.is_alive() || character.up != up;
  return character.is_alive() && character.up != up && character.id != owner &&
         !levels::are_allies(world, owner, character.id);
}

void send_pull(const Character& character, const GravityWell& field, Ticks until,
               const WieldedWeapon& weapon, const bus::Context& context) {
  context.send(DamageableId::from(character.id),
               Pull{field.up, until, weapon.owner, weapon.stats.kind});
}

/// One with another up has hooked out, or belongs to a later bomb.
void let_go_of(const Character& character, const GravityWell& field, const WieldedWeapon& weapon,
               const bus::Context& context) {
  if (character.up == field.up) send_pull(character, field, context.tick(), weapon, context);
}

void report_end(const GravityWell& field, const WieldedWeapon& weapon,
                const bus::Context& context) {
  context.emit(GravityBombEnded{weapon.owner, weapon.stats.kind, field.position, field.up});
}

}  // namespace

SurfacePoint gravity_mark(const BombAim& aim, const GravityRules& rules,
                          const bus::Context& context) {
  const SurfacePoint target = target_of(aim, rules, context);
  if (holds(target, context)) return target;
  const Vec3 drop = -levels::direction_of(levels::level_up) * levels::Grid::max_side_metres;
  return surface_along(just_off(target, context), drop, context).value_or(target);
}

GravityBomb GravityBomb::thrown(const BombAim& aim, const GravityRules& rules,
                                const bus::Context& context) {
  const Vec3 way = target_of(aim, rules, context).position - aim.pose.eyes;
  return {.bolt = {aim.pose.eyes, levels::unit_or(way, -levels::direction_of(aim.pose.up))},
          .cause = context.cause()};
}

bool GravityBomb::fly(const WieldedWeapon& weapon, const bus::Context& now) {
  const bus::Context context = now.because(cause);
  if (!well) travel(weapon, context);
  if (!well) return true;
  if (context.tick() >= well->until) {
    report_end(*well, weapon, context);
    return false;
  }
  if (!context.world().staging.holds_zombies()) pull(*well, weapon, context);
  return true;
}

void GravityBomb::cut_short(const WieldedWeapon& weapon, const bus::Context& context) const {
  if (!well) return;
  report_end(*well, weapon, context);
  for (const CharacterId id : caught) {
    if (const Character* character = levels::find_character(context.world(), id))
      let_go_of(*character, *well, weapon, context);
  }
}

void GravityBomb::travel(const WieldedWeapon& weapon, const bus::Context& context) {
  const auto& rules = weapon.values<GravityRules>(context);
  const Vec3 step = bolt.direction * (rules.speed * tick_seconds);
  const std::optional<SurfacePoint> surface = surface_along(bolt.position, step, context);
  if (!surface) {
    bolt.position += step;
    return;
  }
  const Vec3 down = -levels::direction_of(levels::level_up);
  if (!holds(*surface, context) && bolt.direction != down) {
    bolt = {just_off(*surface, context), down};
    return;
  }
  const Ticks until = context.tick() + rules.lasts_ticks;
  well = GravityWell{surface->position, surface->up, context.tick(), until};
  context.emit(
      GravityBombStuck{weapon.owner, weapon.stats.kind, surface->position, surface->up, until});
  context.emit(
      NoiseMade{just_off(*surface, context), weapon.noise_or(context.rules().noise.bomb, context)});
}

/// It goes through every character, because corpses are not in the index. Its reach grows over the
/// first ticks and its end spreads outwards as fast, so no one tick has to turn a whole crowd.
void GravityBomb::pull(const GravityWell& field, const WieldedWeapon& weapon,
                       const bus::Context& context) {
  const auto& rules = weapon.values<GravityRules>(context);
  const BodyRules& body = context.rules().body;
  const float full_reach = rules.radius + body.height / 2;
  const float reach = full_reach * rules.spread_after(context.tick() - field.since + 1);
  const Vec3 up = levels::direction_of(field.up);

  const std::vector<CharacterId> before = std::exchange(caught, {});
  caught.reserve(before.size());
  auto known = before.begin();
  for (const Character& character : context.world().characters) {
    const Vec3 centre = levels::centre_of(character, body);
    const float metres = glm::distance(centre, field.position);
    while (known != before.end() && *known < character.id) ++known;
    if (known != before.end() && *known == character.id) {
      const bool has_left = metres > lets_go_at * full_reach ||
                            (character.up == field.up && !can_have(field.up, centre, context));
      has_left ? let_go_of(character, field, weapon, context) : caught.push_back(character.id);
    } else if (metres <= reach && glm::dot(centre - field.position, up) >= 0 &&
               is_affected(character, field.up, weapon.owner, context.world()) &&
               can_have(field.up, centre, context)) {
      caught.push_back(character.id);
      const auto delay = static_cast<Ticks>(metres / full_reach * rules.spread_ticks);
      send_pull(character, field, field.until + delay, weapon, context);
    }
  }
}

}  // namespace zombs::game::weapon
