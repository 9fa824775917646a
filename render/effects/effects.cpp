#include "render/effects/effects.hpp"

#include <utility>

#include "levels/physics/queries.hpp"
#include "render/effects/blasts.hpp"
#include "render/effects/bolts.hpp"
#include "render/effects/breakage.hpp"
#include "render/effects/gravity_wells.hpp"
#include "render/effects/impacts.hpp"
#include "render/scene/style/palette.hpp"

namespace zombs::render::effects {
namespace {

BlastLook blast_look_of(const Exploded& blast, Address source, const WorldSnapshot& world,
                        const Rules& rules) {
  if (blast.with) return rules.of(*blast.with).look.blast;
  if (source.kind() != Kind::zombie) return BlastLook::fire;
  const Character* zombie = levels::find_character(world, source);
  return zombie != nullptr ? rules.of(zombie->zombie_kind).look.blast : BlastLook::gore;
}

}  // namespace

Effects::Effects(const scene::Architecture& building, const Rules& rules,
                 scene::ModelBatches& batches, const scene::CharacterRenderer& characters,
                 gl::Quality quality)
    : pools_{building, rules},
      missiles_(batches, rules),
      wounds_(batches, characters),
      rain_(building.grid()) {
  use_quality(quality);
}

void Effects::use_quality(gl::Quality quality) {
  quality_ = quality;
  pools_.particles.set_share(gl::preset_of(quality).particle_share);
}

void Effects::show_gore(bool wanted) {
  if (std::exchange(pools_.has_gore, wanted) == wanted) return;
  pools_.decals.show_gore(wanted);
  pools_.particles.clear();
  wounds_.clear();
}

void Effects::on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer) {
  if (const auto* use = event.body.as<WeaponUsed>()) return on_weapon_used(*use);
  if (const auto* explosion = event.body.as<Exploded>())
    return on_explosion(*explosion, blast_look_of(*explosion, event.from, world, pools_.rules),
                        world);
  if (const auto* stuck = event.body.as<GravityBombStuck>()) return show_sticking(*stuck, pools_);
  if (const auto* ended = event.body.as<GravityBombEnded>()) return show_snap(*ended, pools_);
  if (const auto* landing = event.body.as<BodyLanded>()) return landings_.note(*landing);
  if (const auto* slam = event.body.as<Slammed>()) return show_slam(*slam, pools_);
  if (const auto* broken = event.body.as<Broken>()) return show_breaking(*broken, pools_);
  if (const auto* lamp = event.body.as<LampSwitched>();
      lamp != nullptr && lamp->state == LampState::blown)
    return show_blown_lamp(LampId::from(event.from), world.scenery, pools_);
  if (const auto* hit = event.body.as<Hit>()) return on_hit(*hit, viewer);
  if (const auto* slowed = event.body.as<Slowed>()) {
    return status_effects_.freeze(event.from,
                                  std::max(slowed->until - world.tick, 0) * tick_seconds);
  }
  if (const auto* severed = event.body.as<Severed>(); severed != nullptr && pools_.has_gore)
    return wounds_.on_severed(CharacterId::from(event.from), *severed);
  const Character* character = levels::find_character(world, event.from);
  if (character == nullptr) return;
  if (event.body.as<Screamed>() != nullptr) return show_scream(*character, pools_);
  show_character_event(event, *character, viewer, pools_);
}

void Effects::on_weapon_used(const WeaponUsed& use) {
  const WeaponRules& weapon = pools_.rules.of(use.kind);
  if (weapon.is<BoltRules>()) {
    const Vec3 light = scene::recoloured({1.1F, 0.09F, 0.04F}, weapon.look.effect_colour);
    pools_.lights.flash({use.position, light, 2.6F}, 18);
  } else if (const auto* spray = weapon.as<SprayRules>()) {
    sprays_.on_puff(use.owner, *spray, weapon.look);
  }
}

void Effects::on_hit(const Hit& hit, PlayerId viewer) {
  const WeaponLook& look = pools_.rules.of(hit.kind).look;
  if (look.ignites && hit.victim) status_effects_.ignite(hit.victim);
  if (look.impact != ImpactLook::none) show_impact(hit, viewer, pools_);
}

void Effects::on_explosion(const Exploded& explosion, BlastLook look, const WorldSnapshot& world) {
  const levels::Space fabric = pools_.building.fabric(world.doors);
  const levels::Sphere blast{explosion.position, explosion.radius};
  if (look == BlastLook::gore && !pools_.has_gore) look = BlastLook::smoke;
  const Vec3 middle = show_explosion(blast, look, fabric, pools_);
  if (look != BlastLook::fire) return;
  for (const Character& character : world.characters) {
    if (character.is_zombie() &&
        levels::overlap(levels::bounds_of(character, pools_.rules.body), blast) &&
        fabric.is_clear(middle, levels::centre_of(character, pools_.rules.body))) {
      status_effects_.ignite(character.id);
    }
  }
}

void Effects::advance(const scene::Timeline& timeline, const scene::Gaze& viewer_gaze,
                      float seconds) {
  pools_.lights.advance(seconds);
  pools_.decals.advance(seconds);
  pools_.tremor.strength = std::max(pools_.tremor.strength - 1.4F * seconds, 0.0F);
  sprays_.advance(timeline, viewer_gaze, seconds, pools_);
  status_effects_.advance(timeline, seconds, pools_);
  if (pools_.has_gore) wounds_.advance(timeline.world(), viewer_gaze.feet, seconds, pools_);
  Missiles::advance(timeline, seconds, pools_);
  advance_wells(timeline, seconds, pools_);
  landings_.advance(seconds, pools_);
  pools_.particles.advance(pools_.building.fabric(timeline.world().doors), seconds);
}

void Effects::forget() {
  pools_.particles.clear();
  pools_.lights.clear();
  pools_.decals.clear();
  pools_.tremor = {};
  sprays_.clear();
  landings_.clear();
  status_effects_.clear();
  wounds_.clear();
}

void Effects::show(const scene::Timeline& timeline, const scene::Visibility& visibility,
                   const scene::CameraView& torch, std::optional<Vec3> muzzle,
                   scene::Sprites& sprites) const {
  pools_.particles.show(pools_.building.fabric(timeline.world().doors), visibility.view().position,
                        sprites);
  show_bolts(timeline, visibility, muzzle, pools_, sprites);
  missiles_.show(timeline, visibility, pools_, sprites);
  show_wells(timeline, pools_, gl::preset_of(quality_).particle_share, sprites);
  wounds_.show(visibility);
  rain_.show(visibility.view(), timeline.seconds(), gl::preset_of(quality_).particle_share,
             sprites);
  show_smouldering(pools_.building, visibility, timeline.seconds(), sprites);
  // At low quality a mote is smaller than a pixel.
  if (quality_ != gl::Quality::low && !pools_.building.atmosphere().is_bright &&
      !rain_.falls_on(torch.position)) {
    show_dust(torch, timeline.seconds(), sprites);
  }
}

float Effects::tremor_at(Vec3 point) const {
  const auto& [extent, strength] = pools_.tremor;
  if (strength == 0) return 0;
  return strength * strength *
         std::max(1 - glm::distance(point, extent.centre) / extent.radius, 0.0F);
}

}  // namespace zombs::render::effects
