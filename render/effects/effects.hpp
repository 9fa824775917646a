#pragma once

#include "render/effects/afflictions.hpp"
#include "render/effects/missiles.hpp"
#include "render/effects/sprays.hpp"
#include "render/effects/weather.hpp"

namespace zombs {

/// Hands each event and each moment to the effects that show them.
class Effects {
public:
  Effects(const Architecture& building, const Rules& rules, ModelBatches& batches, Quality quality);

  void use_quality(Quality quality);

  void notice(const Envelope& event, const WorldSnapshot& world, PlayerId viewer);
  void advance(const Timeline& timeline, const Gaze& viewer_gaze, float seconds);
  void forget();

  /// `muzzle` is that of a weapon which is seen in the first person.
  void show(const Timeline& timeline, const Sight& sight, const Lens& torch,
            std::optional<Vec3> muzzle, Sprites& sprites) const;
  const SurfaceMesh& marks(const Sight& sight) { return pools_.marks.mesh(sight); }
  const Flares& flares() const { return pools_.flares; }
  Coat coat_of(Address character) const { return afflictions_.coat_of(character); }
  /// From 0 to 1.
  float tremor_at(Vec3 point) const;

private:
  void notice_use(const WeaponUsed& use);
  void notice_explosion(const Exploded& explosion, const WorldSnapshot& world);

  EffectPools pools_;
  Sprays sprays_;
  Afflictions afflictions_;
  Missiles missiles_;
  Rain rain_;
  Quality quality_{};
};

}  // namespace zombs
