#include "render/effects/bolts.hpp"

#include "levels/physics/queries.hpp"
#include "render/scene/style/palette.hpp"

namespace zombs::render::effects {
namespace {

/// Where the weapon ends at the arm's length of somebody who is not a trooper.
std::optional<Vec3> handheld_muzzle(PlayerId owner, const scene::Timeline& timeline,
                                    const EffectPools& pools) {
  const Character* character = levels::find_character(timeline.world(), owner);
  if (character == nullptr || traits_of(pools.building.level().plan().mode).theme == Theme::arena)
    return std::nullopt;
  const scene::Gaze gaze = timeline.gaze_of(*character);
  return gaze.feet + levels::direction_of(gaze.up) * (0.8F * pools.rules.body.height) +
         gaze.direction() * 1.05F + gaze.right() * 0.15F;
}

/// A point on a player's line of fire, moved aside onto one that starts at his muzzle and
/// meets it further on.
Vec3 from_muzzle(Vec3 point, Vec3 direction, Vec3 muzzle) {
  constexpr float meeting_metres = 14;
  const float flown = glm::dot(point - muzzle, direction);
  return glm::mix(muzzle + direction * std::max(flown, 0.0F), point,
                  std::clamp(flown / meeting_metres, 0.0F, 1.0F));
}

void show_bolt(Vec3 tail, Vec3 head, const WeaponLook& look, bool is_bright,
               const scene::Visibility& visibility, scene::Sprites& sprites) {
  const Vec3 centre = (tail + head) / 2.0F;
  const Vec3 streak = head - centre;
  const auto tint = [&](Vec3 red, float opacity) {
    return glm::vec4(scene::recoloured(red, look.effect_colour), opacity);
  };
  if (!is_bright) {
    sprites.add_facing({.centre = centre, .tint = tint({1.2F, 0.02F, 0.01F}, 0)},
                       0.085F * look.bolt_size, streak);
    return sprites.add_facing({.centre = centre, .tint = tint({14, 1.3F, 0.9F}, 0)},
                              0.02F * look.bolt_size, streak * 0.8F);
  }
  // It is slim as it passes the eyes, and never thinner than a few pixels.
  const float radius = 0.022F * look.bolt_size + 0.006F * visibility.distance_to(centre);
  sprites.add_facing({.centre = centre, .tint = tint({1.3F, 0.003F, 0.002F}, 1), .hardness = 1},
                     radius, streak);
  sprites.add_facing({.centre = centre, .tint = tint({3, 0.7F, 0.4F}, 0)}, radius * 0.45F,
                     streak * 0.9F);
}

}  // namespace

void show_bolts(const scene::Timeline& timeline, const scene::Visibility& visibility,
                std::optional<Vec3> muzzle, const EffectPools& pools, scene::Sprites& sprites) {
  const bool is_bright = pools.building.atmosphere().is_bright;
  for (const WeaponStatus& weapon : timeline.world().weapons) {
    const WeaponRules& row = pools.rules.of(weapon.kind);
    const auto* gun = row.as<BoltRules>();
    if (gun == nullptr) continue;
    const float unflown = timeline.lag_seconds() * gun->bolt_speed;
    const std::optional<Vec3> source = muzzle && weapon.owner == timeline.viewer()
                                           ? muzzle
                                           : handheld_muzzle(weapon.owner, timeline, pools);
    for (const Bolt& bolt : weapon.bolts) {
      Vec3 head = bolt.position - bolt.direction * unflown;
      Vec3 tail = head - bolt.direction * (is_bright ? 2.6F : 1.5F);
      if (source) {
        head = from_muzzle(head, bolt.direction, *source);
        tail = from_muzzle(tail, bolt.direction, *source);
      }
      show_bolt(tail, head, row.look, is_bright, visibility, sprites);
    }
  }
}

}  // namespace zombs::render::effects
