#pragma once

#include "render/effects/landings.hpp"
#include "render/effects/missiles.hpp"
#include "render/effects/sprays.hpp"
#include "render/effects/status_effects.hpp"
#include "render/effects/weather.hpp"
#include "render/effects/wounds.hpp"

namespace zombs::render::effects {

/// Hands each event and each moment to the effects that show them.
class Effects {
public:
  Effects(const scene::Architecture& building, const Rules& rules, scene::ModelBatches& batches,
          const scene::CharacterRenderer& characters, gl::Quality quality);

  void use_quality(gl::Quality quality);
  void show_gore(bool wanted);

  void on_event(const Envelope& event, const WorldSnapshot& world, PlayerId viewer);
  void advance(const scene::Timeline& timeline, const scene::Gaze& viewer_gaze, float seconds);
  void forget();

  /// `muzzle` is that of a weapon which is seen in the first person.
  void show(const scene::Timeline& timeline, const scene::Visibility& visibility,
            const scene::CameraView& torch, std::optional<Vec3> muzzle,
            scene::Sprites& sprites) const;
  const scene::SurfaceMesh& decals(const scene::Visibility& visibility) {
    return pools_.decals.mesh(visibility);
  }
  const DynamicLights& lights() const { return pools_.lights; }
  scene::StatusLook status_look_of(Address character) const {
    return status_effects_.status_look_of(character);
  }
  /// From 0 to 1.
  float tremor_at(Vec3 point) const;

private:
  void on_weapon_used(const WeaponUsed& use);
  void on_hit(const Hit& hit, PlayerId viewer);
  void on_explosion(const Exploded& explosion, BlastLook look, const WorldSnapshot& world);

  EffectPools pools_;
  Sprays sprays_;
  StatusEffects status_effects_;
  Missiles missiles_;
  Landings landings_;
  WoundEffects wounds_;
  Rain rain_;
  gl::Quality quality_{};
};

}  // namespace zombs::render::effects
